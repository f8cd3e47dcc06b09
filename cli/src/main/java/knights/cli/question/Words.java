package knights.cli.question;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import knights.cli.terminal.Failure;
import knights.cli.terminal.Quantities;
import knights.cli.terminal.Spelling;
import knights.cli.text.Numbers;
import knights.engine.Method;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Move;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;

/** Reads and writes the words for boards, squares and kinds. A bad word is a {@link Failure}. */
public final class Words {
  private static final int LETTERS = 26;

  /** Columns of up to six letters, and numbers of up to nine digits, fit an int. */
  private static final int MAX_LETTERS = 6;

  private static final int MAX_DIGITS = 9;

  private Words() {}

  /** Returns the board for {@code 8x8}, {@code 8×8} or {@code 8}; empty if the word is no size. */
  public static Optional<Board> size(String word) {
    String[] sides = Spelling.lower(word).replace('×', 'x').split("x", -1);
    String rows = sides[0].strip();
    String cols = sides[sides.length - 1].strip();
    if (sides.length > 2 || !Numbers.isDigits(rows) || !Numbers.isDigits(cols)) {
      return Optional.empty();
    }
    return Optional.of(
        Board.of(
            (int) Quantities.whole("the number of rows", rows, 1, Integer.MAX_VALUE),
            (int) Quantities.whole("the number of columns", cols, 1, Integer.MAX_VALUE)));
  }

  /** Returns {@code ROWSxCOLS}. */
  public static String size(Board board) {
    return board.rows() + "x" + board.cols();
  }

  /**
   * Reads {@code ROW,COL} or a chess name. A negative coordinate counts from the board's far side.
   * The square may be off the board.
   */
  public static Square square(String word, Board board) {
    return square(word, board.rows(), board.cols());
  }

  /** Reads a square for a board of this many rows and columns. */
  public static Square square(String word, int rows, int cols) {
    String text = Spelling.lower(word);
    int comma = text.indexOf(',');
    if (comma >= 0) {
      String row = text.substring(0, comma).strip();
      String col = text.substring(comma + 1).strip();
      if (isCoordinate(row) && isCoordinate(col)) {
        return new Square(coordinate(row, rows), coordinate(col, cols));
      }
    } else {
      int letters = 0;
      int file = 0;
      while (letters < Math.min(text.length(), MAX_LETTERS) && isLetter(text.charAt(letters))) {
        file = file * LETTERS + text.charAt(letters++) - 'a' + 1;
      }
      if (letters > 0 && isIndex(text.substring(letters))) {
        return new Square(rows - Integer.parseInt(text.substring(letters)), file - 1);
      }
    }
    throw Failure.badInput(
        "bad square '" + word + "': use ROW,COL from 0,0 at the top left, or a name such as a1");
  }

  /** Reads a square, and refuses one outside the board's rectangle in the user's own notation. */
  public static Square squareOn(Board board, String role, String word) {
    Square square = square(word, board);
    if (!Board.of(board.rows(), board.cols()).has(square)) {
      String allowed =
          word.contains(",")
              ? "0,0 to " + new Square(board.rows() - 1, board.cols() - 1)
              : "a1 to " + chessName(new Square(0, board.cols() - 1), board.rows());
      if (word.contains("-")) {
        allowed += ", or " + new Square(-board.rows(), -board.cols()) + " to -1,-1";
      }
      throw Failure.badInput(
          role + " " + word + " is off the " + size(board) + " board: use " + allowed);
    }
    return square;
  }

  /** Returns the board without the squares that are named, with spaces between them. */
  public static Board withHoles(Board board, String words) {
    List<Square> holes = new ArrayList<>();
    for (String word : split(words)) {
      if (isList(word)) {
        throw Failure.badInput(
            "bad square '" + word + "': separate holes with spaces, as in \"a1 e5 0,3\"");
      }
      holes.add(squareOn(board, "hole", word));
    }
    return holes.isEmpty() ? board : board.withHoles(holes);
  }

  /** Returns the words between the spaces of a text. */
  public static List<String> split(String text) {
    return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+"));
  }

  /** Returns a square's chess name on a board of this many rows. */
  public static String chessName(Square square, int rows) {
    return fileName(square.col()) + (rows - square.row());
  }

  /** Returns a column's letters: a to z, then aa. */
  public static String fileName(int col) {
    StringBuilder name = new StringBuilder();
    for (int rest = col; rest >= 0; rest = rest / LETTERS - 1) {
      name.append((char) ('a' + rest % LETTERS));
    }
    return name.reverse().toString();
  }

  /** Returns a board's holes as chess names in reading order. */
  public static String holes(Board board) {
    StringJoiner names = new StringJoiner(" ");
    for (Square hole : board.holes()) {
      names.add(chessName(hole, board.rows()));
    }
    return names.toString();
  }

  /** Reads moves such as {@code a1-b3 0,0-1,2}; in a graph, between the names of vertices. */
  public static List<Move> moves(Question question, String words) {
    List<Move> moves = new ArrayList<>();
    String text = "";
    RuntimeException fault = null;
    for (String word : split(words)) {
      // A vertex's name may hold spaces and hyphens, so every reading is tried.
      text = text.isEmpty() ? word : text + " " + word;
      for (int at = text.indexOf('-', 1); at > 0; at = text.indexOf('-', at + 1)) {
        if (question.graph().isEmpty() && ",-".indexOf(text.charAt(at - 1)) >= 0) {
          continue; // This is the sign of a coordinate.
        }
        try {
          Square first = place(question, "square", text.substring(0, at));
          Square second = place(question, "square", text.substring(at + 1));
          if (!question.neighbours(first).contains(second)) {
            throw Failure.badInput(
                question.graph().isPresent()
                    ? question.graph().get()
                        + " has no such "
                        + (question.isDirected() ? "arc" : "edge")
                    : "the piece has no such move on this board");
          }
          moves.add(question.move(first, second));
          text = "";
          fault = null;
        } catch (Failure | IllegalArgumentException e) {
          fault = fault == null ? e : fault;
        }
      }
    }
    if (!text.isEmpty()) {
      String why = fault == null ? "join two squares as in a1-b3" : fault.getMessage();
      throw Failure.badInput("bad move '" + text + "': " + why);
    }
    return moves;
  }

  /** Returns moves by their chess names, or by the names of a graph's vertices. */
  public static String moves(Question question, Collection<Move> moves) {
    StringJoiner names = new StringJoiner(" ");
    int rows = question.board().rows();
    for (Move move : moves) {
      names.add(
          question.graph().isPresent()
              ? question.name(move)
              : chessName(move.first(), rows) + "-" + chessName(move.second(), rows));
    }
    return names.toString();
  }

  /** Reads a square of a question's board, or the name of a vertex of its graph. */
  static Square place(Question question, String role, String word) {
    return question.graph().isPresent()
        ? question.graph().get().vertex(word)
        : squareOn(question.board(), role, word);
  }

  /** Reads a kind in any of its spellings. */
  public static Kind kind(String word) {
    return switch (Spelling.lower(word)) {
      case "closed", "circuits" -> Kind.CYCLES;
      case "open" -> Kind.PATHS;
      default -> Spelling.choice("kind", word, Kind.values());
    };
  }

  public static Shape shape(String word) {
    return Spelling.choice("shape", word, Shape.values());
  }

  public static Method method(String word) {
    return Spelling.choice("method", word, Method.values());
  }

  public static Piece piece(String word) {
    try {
      return Piece.of(word);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput(String.valueOf(e.getMessage()));
    }
  }

  /** Whether a word has a separator that no single square has. */
  private static boolean isList(String word) {
    int comma = word.indexOf(',');
    return word.contains(";")
        || comma != word.lastIndexOf(',')
        || (comma > 1 && isLetter(Spelling.lower(word).charAt(0)));
  }

  private static boolean isCoordinate(String text) {
    return isIndex(text)
        || (text.startsWith("-") && isIndex(text.substring(1)) && !text.startsWith("-0"));
  }

  private static int coordinate(String text, int side) {
    return Integer.parseInt(text) + (text.startsWith("-") ? side : 0);
  }

  private static boolean isIndex(String text) {
    return Numbers.isDigits(text) && text.length() <= MAX_DIGITS;
  }

  private static boolean isLetter(char c) {
    return c >= 'a' && c <= 'z';
  }
}
