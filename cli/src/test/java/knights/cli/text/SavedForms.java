package knights.cli.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;

/** The ways that editors save one text, for the tests of every reader. */
public final class SavedForms {
  private SavedForms() {}

  /** The bytes of each form, by its name. The clean text ends its lines in LF. */
  public static Map<String, byte[]> of(String clean) {
    Map<String, byte[]> forms = new LinkedHashMap<>();
    String windows = clean.replace("\n", "\r\n");
    forms.put("clean", clean.getBytes(UTF_8));
    forms.put("UTF-8 mark", ("\uFEFF" + clean).getBytes(UTF_8));
    forms.put("UTF-16LE mark", ("\uFEFF" + windows).getBytes(UTF_16LE));
    forms.put("UTF-16BE mark", ("\uFEFF" + clean).getBytes(UTF_16BE));
    // With no mark, UTF-16 is known by its first character. Any other is refused.
    if (clean.charAt(0) < 128) {
      forms.put("UTF-16LE", clean.getBytes(UTF_16LE));
      forms.put("UTF-16BE", clean.getBytes(UTF_16BE));
    }
    forms.put("UTF-32LE mark", ("\uFEFF" + clean).getBytes(Charset.forName("UTF-32LE")));
    forms.put("CRLF", windows.getBytes(UTF_8));
    forms.put("CR", clean.replace('\n', '\r').getBytes(UTF_8));
    forms.put("no last newline", clean.substring(0, clean.length() - 1).getBytes(UTF_8));
    return forms;
  }
}
