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
import org.jspecify.annotations.Nullable;

/** Reads and writes the words for boards, squares and kinds. A bad word is a {@link Failure}. */
public final class Words {
  private static final int LETTERS = 26;

  /** Columns of up to six letters, and numbers of up to nine digits, fit an int. */
  private static final int MAX_LETTERS = 6;

  private static final int MAX_DIGITS = 9;

  private Words() {}

  /**
   * Returns the board for {@code 8x8}, {@code 8×8}, {@code 8} or {@code 3x3x4}; empty if the word
   * is no size.
   */
  public static Optional<Board> size(String word) {
    String[] parts = Spelling.lower(word).replace('×', 'x').split("x", -1);
    for (String part : parts) {
      if (!Numbers.isDigits(part.strip())) {
        return Optional.empty();
      }
    }
    List<Integer> sides = new ArrayList<>();
    for (int axis = 0; axis < Math.max(2, parts.length); axis++) {
      String what = "the number of " + (axis == 0 ? "rows" : axis == 1 ? "columns" : "layers");
      String side = parts[axis % parts.length].strip();
      sides.add((int) Quantities.whole(what, side, 1, Integer.MAX_VALUE));
    }
    return Optional.of(Board.of(sides));
  }

  /** Returns {@code ROWSxCOLS}, and the further sides of a box. */
  public static String size(Board board) {
    return board.size();
  }

  /**
   * Reads a square's coordinates or its chess name; empty if it is off the board. A negative
   * coordinate counts from the far side.
   */
  public static Optional<Square> square(String word, Board board) {
    List<Integer> sides = board.sides();
    String[] parts = word.split(",", -1);
    Square named = board.isBox() ? null : chessSquare(word, board.rows());
    if (named != null) {
      return board.square(named.row(), named.col());
    }
    int[] coordinates = new int[parts.length];
    for (int axis = 0; axis < parts.length; axis++) {
      String part = parts[axis].strip();
      boolean far = part.startsWith("-") && !part.startsWith("-0");
      if (parts.length != sides.size() || !isIndex(part.substring(far ? 1 : 0))) {
        String advice =
            board.isBox()
                ? "give a coordinate for each side of " + size(board) + ", as in " + corner(board)
                : "use ROW,COL from 0,0 at the top left, or a name such as a1";
        throw Failure.badInput("bad square '" + word + "': " + advice);
      }
      coordinates[axis] = Integer.parseInt(part) + (far ? sides.get(axis) : 0);
    }
    return board.square(coordinates);
  }

  /** Reads a chess name for a board of this many rows, which it may be off; null if it is none. */
  public static @Nullable Square chessSquare(String word, int rows) {
    String text = Spelling.lower(word);
    int letters = 0;
    int file = 0;
    while (letters < Math.min(text.length(), MAX_LETTERS) && isLetter(text.charAt(letters))) {
      file = file * LETTERS + text.charAt(letters++) - 'a' + 1;
    }
    return letters > 0 && isIndex(text.substring(letters))
        ? new Square(rows - Integer.parseInt(text.substring(letters)), file - 1)
        : null;
  }

  /** Reads a square, and refuses one outside the board in the user's own notation. */
  public static Square squareOn(Board board, String role, String word) {
    Optional<Square> square = square(word, board);
    if (square.isPresent()) {
      return square.get();
    }
    String allowed =
        word.contains(",")
            ? corner(board) + " to " + board.name(new Square(board.rows() - 1, board.cols() - 1))
            : "a1 to " + chessName(new Square(0, board.cols() - 1), board.rows());
    if (word.contains("-")) {
      allowed +=
          ", or -" + size(board).replace("x", ",-") + " to " + corner(board).replace("0", "-1");
    }
    throw Failure.badInput(
        role + " " + word + " is off the " + size(board) + " board: use " + allowed);
  }

  private static String corner(Board board) {
    return board.name(new Square(0, 0));
  }

  /** Returns the board without the squares that are named, with spaces between them. */
  public static Board withHoles(Board board, String words) {
    List<Square> holes = new ArrayList<>();
    for (String word : split(words)) {
      if (!board.isBox() && isList(word)) {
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

  /** Returns a square's chess name, or its coordinates in a box. */
  public static String name(Square square, Board board) {
    return board.isBox() ? board.name(square) : chessName(square, board.rows());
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

  /** Returns a board's holes by name, in reading order. */
  public static String holes(Board board) {
    StringJoiner names = new StringJoiner(" ");
    for (Square hole : board.holes()) {
      names.add(name(hole, board));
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
      String example = question.board().isBox() ? "with a hyphen" : "as in a1-b3";
      String why = fault == null ? "join two squares " + example : fault.getMessage();
      throw Failure.badInput("bad move '" + text + "': " + why);
    }
    return moves;
  }

  /** Returns moves by the names of their squares, or by the names of a graph's vertices. */
  public static String moves(Question question, Collection<Move> moves) {
    StringJoiner names = new StringJoiner(" ");
    Board board = question.board();
    for (Move move : moves) {
      names.add(
          question.graph().isPresent()
              ? question.name(move)
              : name(move.first(), board) + "-" + name(move.second(), board));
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

  private static boolean isIndex(String text) {
    return Numbers.isDigits(text) && text.length() <= MAX_DIGITS;
  }

  private static boolean isLetter(char c) {
    return c >= 'a' && c <= 'z';
  }
}
