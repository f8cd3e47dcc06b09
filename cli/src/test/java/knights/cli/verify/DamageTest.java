package knights.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import knights.cli.counts.WrittenCount;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          13267364410532          | 210433188               | it overflowed 32 bits
          3000000000              | -1294967296             | it overflowed 32 bits
          13267364410532          | 2147483647              | it overflowed 32 bits
          19381952998732022416892 | -5575022736716331523    |
          19381952998732022416892 | 12871721336993220092    | it overflowed 64 bits
          19381952998732022416892 | -5575022736716331524    | it overflowed 64 bits
          13267364410532          | 1.32674E+13             | a spreadsheet rounded it to 1.32674E+13
          13267364410532          | 1.32675E+13             |
          19591828170979904       | 19591828170979900       | a spreadsheet rounded it to 15 digits
          19381952998732022416892 | 19381952998732000000000 | a spreadsheet rounded it to 15 digits
          19381952998732022416892 | 19381952998732020000000 | it was rounded to a floating-point number, of about 16 digits
          19381952998732022416892 | 19381952998732022416893 |
          13267364410532          | 13267364410530          |
          9862                    | 9862                    |
          """)
  void namesWhatSpoiledACount(BigInteger right, BigDecimal written, String cause) {
    WrittenCount figure =
        new WrittenCount(written.toBigInteger(), BigInteger.TEN.pow(-written.scale()));
    assertThat(Damage.between(right, figure).orElse(null)).isEqualTo(cause);
  }
}
