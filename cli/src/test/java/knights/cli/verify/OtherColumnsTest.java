package knights.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import knights.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherColumnsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rows,cols,from,count/5,5,a1,304                     | 0 | 1 agrees
          rows,cols,Start,count/5,5,"2,2",64                  | 0 | 1 agrees
          rows,cols,end square,count/5,5,e5,304               | 0 | 1 agrees
          rows,cols,start_row,start_col,count/5,5,2,2,64      | 0 | 1 agrees
          rows,cols,from_row,from_col,start,count/5,6,,,May,8 | 0 | 1 agrees
          rows,cols,from,count/5,5,f1,304                     | 2 | line 2: from f1 is off the 5x5
          rows,cols,peice,count/3,3,king,16                   | 2 | 'king'; name it piece
          rows,cols,who,count/3,3,x,16                        | 1 | Ignored columns: 'who'.
          rows,cols,type,count/3,10,directed,16               | 1 | directed should be 32
          rows,cols,type,count/3,10,directed,32/3,12,undirected,176 | 0 | 2 agree
          rows,cols,what,count/3,10,directed closed tours,16  | 1 | directed should be 32
          rows,cols,note,count/3,10,directed,16/3,12,mine,176 | 1 | directed should be 32
          rows,cols,what,count/3,10,closed,16/3,12,clsoed,176 | 2 | line 3: the column 'what'
          rows,cols,type,count/3,10,D,16                      | 2 | 'D' is not understood
          rows,cols,is_directed,count/3,10,true,16            | 2 | 'true' is not understood
          rows,cols,torus,count/3,10,1,16                     | 2 | '1' is not understood
          rows,cols,type,undirected/3,10,directed,16          | 2 | contradicts
          rows,cols,surface,count/3,10,torus,16               | 2 | name it shape
          m,n,count/5,6,8/m,n,count/3,10,16                   | 0 | 2 agree
          board,count/5x6,8                                   | 0 | 1 agrees
          Size;Directed/3x10;32                               | 0 | 1 agrees
          size,count/30,8                                     | 2 | sides rows and cols
          width,height,count/5,6,8                            | 0 | 6x5 cycles  agrees
          x,y,count/5,6,8                                     | 2 | sides rows and cols
          m,n,tours/5,6,8                                     | 0 | 1 agrees
          n,k,count/5,6,8                                     | 2 | sides rows and cols
          board,directed cycles/5x6,8                         | 1 | it is the undirected count
          board,directed cycles/5x6,16                        | 0 | 1 agrees
          board,Closed tours (not directed)/5x6,8             | 0 | 1 agrees
          board,non-directed closed paths/5x6,16              | 1 | it is the directed count
          board,closed tours/5x5,864                          | 1 | it counts all paths
          board,open or closed/5x5,864                        | 0 | 1 agrees
          board,open tours/3x10,2568                          | 0 | 1 agrees
          board,open tours/5x6,8                              | 1 | it counts only the cycles
          Closed tours/board,count/5x5,864                    | 1 | it counts all paths
          Directed tours/5x6: 8                               | 1 | directed should be 16
          Closed tours/Open tours/5x6: 8                      | 2 | line 1: this line and line 2
          5x6: 8/Directed tours/3x10: 16                      | 2 | line 2: this line speaks
          Closed tours/board,count/5x6,8/Open tours/board,count/5x5,864 | 0 | 2 agree
          All counts are directed/5x6: 8                      | 1 | directed should be 16
          5x6: 8/# these are directed tours                   | 2 | line 2: this line speaks
          rows,cols,type,count/# 3,12,directed,9/5,6,closed,8 | 0 | 1 agrees
          rows,cols,blocked,count/3,3,b2,1                    | 2 | the column 'blocked'
          Tours from a corner/5x5: 304                        | 2 | with --from
          Closed tours up to symmetry/5x6: 3                  | 2 | with --symmetry
          rows,cols,type,count/5,6,closed,18784               | 1 | it counts all paths
          rows,cols,type,count/5,6,Closed,8/5,5,open,864      | 0 | 2 agree
          rows,cols,count,directed tours/5,6,8,17             | 0 | numbers in 'directed tours'
          rows,cols,count/3,3,16/3,4,462                      | 1 | give --piece
          rows & cols & count/5 & 6 & 8 \\\\ 3 & 10 & 16       | 2 | each row a line of its own
          5x6: 8/and 3x10 has 17                              | 2 | write a row as in
          """)
  void columnsAreReadOrNamed(String table, int exit, String said) {
    Cli run = Cli.feed(table.replace('/', '\n'), "verify", "-");
    assertThat(run.out() + run.err()).contains(said);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @Test
  void ignoredColumnsAreNotNamedIfAllAgree() {
    assertThat(Cli.feed("rows,cols,who,count\n5,6,x,8", "verify", "-").out())
        .contains("1 agrees")
        .doesNotContain("Ignored");
  }

  @Test
  void aTitleSaysTheKindAndTheDirection() {
    assertThat(Cli.feed("Undirected closed tours\n5x6: 8", "verify", "-").out())
        .contains("5x6 cycles  agrees")
        .doesNotContain("fits");
  }

  @Test
  void aValueThatARowCannotHaveIsNamed() {
    String classes = "rows,cols,kind,symmetry,undirected\n5,6,cycles,classes,3";
    assertThat(Cli.feed(classes, "table", "-", "--value=directed").err())
        .contains("classes have only");
    assertThat(Cli.feed(classes, "table", "-", "--value=undirected").err()).isEmpty();
  }

  @Test
  void ourOwnColumnsOutrankAnyRemark() {
    String table = Cli.line("count 5x6 --format csv").out();
    assertThat(Cli.feed("King tours\n" + table + "# no symmetry yet\n", "verify", "-").out())
        .contains("1 agrees");
  }

  @Test
  void ourOwnJsonIsRead() {
    String json = Cli.line("count 5x5 --from all --format json").out();
    assertThat(Cli.feed(json, "verify", "-").out()).contains("25 agree");
  }

  @Test
  void aSentenceAboveABFileIsNoHeader() {
    String file = "# Number of directed tours on a board\n5 32\n";
    assertThat(Cli.feed(file, "verify", "-", "--board", "3x2n").out()).contains("1 agrees");
  }
}
