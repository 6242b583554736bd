import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.*;
import java.security.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.regex.*;

/** Oracle's built-in functions, where H2 has none or differs. Each public method is one. */
public class StandIns {
  private static final Map<String, Pattern> PATTERNS = new HashMap<>();

  private static boolean absent(Object... arguments) {
    for (Object argument : arguments) if (argument == null || "".equals(argument)) return true;
    return false;
  }

  private static String orNull(CharSequence text) {
    return text.length() == 0 ? null : text.toString();
  }

  /** UTL_MATCH compares bytes, and answers -1 for NULL. */
  public static long edit_distance(String left, String right) {
    if (absent(left, right)) return -1;
    byte[] a = left.getBytes(UTF_8), b = right.getBytes(UTF_8);
    int[][] cost = new int[a.length + 1][b.length + 1];
    for (int i = 0; i <= a.length; i++) {
      for (int j = 0; j <= b.length; j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
        } else {
          int substitute = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
          cost[i][j] = Math.min(substitute, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        }
      }
    }
    return cost[a.length][b.length];
  }

  /** Winkler's bonus applies at any similarity: Oracle has no threshold of 0.7. */
  public static double jaro_winkler(String left, String right) {
    if (absent(left, right)) return 0;
    byte[] a = left.getBytes(UTF_8), b = right.getBytes(UTF_8);
    int reach = Math.max(Math.max(a.length, b.length) / 2 - 1, 0);
    List<Byte> shared = new ArrayList<>();
    BitSet taken = new BitSet();
    for (int i = 0; i < a.length; i++) {
      int j = taken.nextClearBit(Math.max(i - reach, 0));
      while (j < b.length && b[j] != a[i]) j = taken.nextClearBit(j + 1);
      if (j < b.length && j <= i + reach) {
        taken.set(j);
        shared.add(a[i]);
      }
    }
    if (shared.isEmpty()) return 0;
    int displaced = 0, j = -1;
    for (byte letter : shared) if (letter != b[j = taken.nextSetBit(j + 1)]) displaced++;
    double count = shared.size();
    double jaro = (count / a.length + count / b.length + (count - displaced / 2) / count) / 3;
    int differs = Arrays.mismatch(a, b);
    return jaro + 0.1 * Math.min(differs < 0 ? a.length : differs, 4) * (1 - jaro);
  }

  /** Letter by letter, so that a sharp s stays one. */
  public static String upper(String text) {
    return absent(text) ? null : fromPoints(text.codePoints().map(Character::toUpperCase).toArray());
  }

  public static String lower(String text) {
    return absent(text) ? null : fromPoints(text.codePoints().map(Character::toLowerCase).toArray());
  }

  private static String fromPoints(int[] points) {
    return orNull(new String(points, 0, points.length));
  }

  public static Long length(String text) {
    return absent(text) ? null : (Long) (long) text.codePointCount(0, text.length());
  }

  public static Long lengthb(String text) {
    return absent(text) ? null : (Long) (long) text.getBytes(UTF_8).length;
  }

  public static String substr(String text, Long start, Long count) {
    if (absent(text, start, count) || count < 1) return null;
    int[] points = text.codePoints().toArray();
    long first = start < 0 ? points.length + start : Math.max(start - 1, 0);
    if (first < 0 || first >= points.length) return null;
    int end = (int) Math.min(first + count, points.length);
    return fromPoints(Arrays.copyOfRange(points, (int) first, end));
  }

  public static Long instr(String text, String part, Long start, Long occurrence) {
    if (absent(text, part, start, occurrence)) return null;
    int at = (int) (start > 0 ? start - 2 : text.length() + start + 1);
    for (long seen = 0; seen < occurrence; seen++) {
      at = start > 0 ? text.indexOf(part, at + 1) : text.lastIndexOf(part, at - 1);
      if (at < 0) return 0L;
    }
    return text.codePointCount(0, at) + 1L;
  }

  public static String ltrim(String text, String set) {
    if (absent(text, set)) return null;
    return fromPoints(text.codePoints().dropWhile(point -> set.indexOf(point) >= 0).toArray());
  }

  public static String rtrim(String text, String set) {
    if (absent(text, set)) return null;
    int end = text.length();
    while (end > 0 && set.indexOf(text.charAt(end - 1)) >= 0) end--;
    return orNull(text.substring(0, end));
  }

  public static String replace(String text, String old, String by) {
    return absent(text, old) ? text : orNull(text.replace(old, by == null ? "" : by));
  }

  public static String translate(String text, String from, String to) {
    if (absent(text, from, to)) return null;
    int[] targets = to.codePoints().toArray();
    StringBuilder out = new StringBuilder();
    for (int point : text.codePoints().toArray()) {
      int at = from.indexOf(point);
      if (at < 0) out.appendCodePoint(point);
      else if ((at = from.codePointCount(0, at)) < targets.length) out.appendCodePoint(targets[at]);
    }
    return orNull(out);
  }

  public static String concat(String left, String right) {
    String both = Objects.toString(left, "") + Objects.toString(right, "");
    if (both.length() > 1000 && lengthb(both) > 4000) {
      throw new IllegalArgumentException("ORA-01489: result of string concatenation is too long");
    }
    return orNull(both);
  }

  public static String unistr(String text) {
    if (absent(text)) return null;
    return Pattern.compile("\\\\(\\\\|\\p{XDigit}{4})?").matcher(text).replaceAll(escape -> {
      String code = escape.group(1);
      if (code == null) throw new IllegalArgumentException("ORA-30186: bad escape in UNISTR");
      return Matcher.quoteReplacement(code.length() == 1 ? code : "" + (char) Integer.parseInt(code, 16));
    });
  }

  /** Any character set but AL32UTF8 is taken for WE8ISO8859P1. */
  public static String narrow(String text, String characterSet) {
    return absent(text) || characterSet.equals("AL32UTF8") ? text : text.replaceAll("[^\\x00-\\xFF]", "?");
  }

  public static Long bitand(Long one, Long other) {
    return one == null || other == null ? null : (Long) (one & other);
  }

  public static String asciistr(String text) {
    if (absent(text)) return null;
    StringBuilder out = new StringBuilder();
    for (char unit : text.toCharArray()) {
      out.append(unit < 128 && unit != '\\' ? "" + unit : String.format("\\%04X", (int) unit));
    }
    return out.toString();
  }

  /** Oracle's expressions are POSIX: inside brackets a backslash is only a backslash. */
  private static Pattern compile(String posix) {
    if (posix.length() > 512) throw new IllegalArgumentException("ORA-12733: regular expression too long");
    StringBuilder java = new StringBuilder();
    int opened = -1;
    for (int at = 0; at < posix.length(); at++) {
      char sign = posix.charAt(at);
      if (opened < 0) {
        boolean escaped = sign == '\\';
        if (posix.startsWith("(?", at) || escaped && "bBpPxutnr".indexOf(posix.charAt(at + 1)) >= 0) {
          throw new IllegalArgumentException("not an Oracle regular expression: " + posix);
        }
        java.append(sign);
        if (escaped) java.append(posix.charAt(++at));
        if (sign == '[') opened = at + (posix.startsWith("[^", at) ? 2 : 1);
      } else if (posix.startsWith("[:", at)) {
        int end = posix.indexOf(":]", at);
        String name = posix.substring(at + 2, end);
        java.append("\\p{" + name.substring(0, 1).toUpperCase() + name.substring(1) + "}");
        at = end + 1;
      } else if (sign == ']' && at > opened) {
        java.append(sign);
        opened = -1;
      } else {
        java.append("\\[]&".indexOf(sign) >= 0 ? "\\" + sign : sign);
      }
    }
    if (lengthb(posix) > 512) throw new IllegalArgumentException("ORA-12733: expression too long");
    return Pattern.compile(java.toString(), Pattern.UNICODE_CHARACTER_CLASS | Pattern.UNIX_LINES);
  }

  private static Matcher matcher(String text, String posix) {
    return PATTERNS.computeIfAbsent(posix, StandIns::compile).matcher(text);
  }

  public static Boolean regexp_like(String text, String posix) {
    return absent(text, posix) ? null : (Boolean) matcher(text, posix).find();
  }

  public static Long regexp_count(String text, String posix) {
    return absent(text, posix) ? null : (Long) matcher(text, posix).results().count();
  }

  public static String regexp_replace(String text, String posix, String by) {
    if (absent(text, posix)) return text;
    String java = by == null ? "" : by.replace("$", "\\$").replaceAll("\\\\([0-9])", "\\$$1");
    return orNull(matcher(text, posix).replaceAll(java));
  }

  public static String regexp_substr(
      String text, String posix, Integer start, Integer occurrence, String flags, Integer group) {
    if (flags != null) throw new IllegalArgumentException("match flags are not modelled");
    if (absent(text, posix, start, occurrence, group) || start > text.length()) return null;
    return matcher(text.substring(start - 1), posix).results().skip(occurrence - 1).findFirst()
        .map(match -> match.group(group)).map(StandIns::orNull).orElse(null);
  }

  public static byte[] standard_hash(String text, String method) throws NoSuchAlgorithmException {
    byte[] bytes = Objects.toString(text, "").getBytes(UTF_8);
    return MessageDigest.getInstance(method.replace("SHA", "SHA-")).digest(bytes);
  }

  public static String rawtohex(byte[] bytes) {
    return bytes == null ? null : HexFormat.of().withUpperCase().formatHex(bytes);
  }

  public static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
    if (absent(dividend, divisor)) return null;
    if (divisor.signum() == 0) throw new ArithmeticException("ORA-01476: divisor is equal to zero");
    return new BigDecimal(dividend.divide(divisor, new MathContext(38)).toPlainString());
  }

  /** Oracle's manuals disagree on the halves of a BINARY_DOUBLE. This is the awkward reading. */
  public static Double round_double(Double number) {
    return number == null ? null : (Double) Math.rint(number);
  }

  /** No zero before the point. */
  public static String number_text(BigDecimal number) {
    if (number == null) return null;
    return number.stripTrailingZeros().toPlainString().replaceFirst("^(-?)0\\.", "$1.");
  }

  public static BigDecimal to_number(String text, String format, boolean lenient) {
    if (format != null && !format.matches("X+")) throw new IllegalArgumentException("format not modelled");
    if (absent(text)) return null;
    try {
      if (format == null) return new BigDecimal(new BigDecimal(text.strip()).toPlainString());
      if (text.length() <= format.length()) return new BigDecimal(new BigInteger(text, 16));
    } catch (NumberFormatException notNumber) {
      // Reported below.
    }
    if (lenient) return null;
    throw new IllegalArgumentException("ORA-01722: invalid number");
  }

  private static DateTimeFormatter dates(String format) {
    if (!format.matches("(FX)?(YYYY|MM|DD|HH24|MI|SS|\"[A-Z]\"|[-/.: ])+")) {
      throw new IllegalArgumentException("date format not modelled: " + format);
    }
    String java = format.replace("FX", "").replace("YYYY", "uuuu").replace("DD", "dd")
        .replace("HH24", "HH").replace("MI", "mm").replace("SS", "ss").replace('"', '\'');
    return DateTimeFormatter.ofPattern(java).withResolverStyle(ResolverStyle.STRICT);
  }

  public static String date_text(LocalDateTime date, String format) {
    if (format == null) throw new IllegalArgumentException("NLS_DATE_FORMAT is not set");
    return date == null ? null : dates(format).format(date);
  }

  public static LocalDateTime to_date(String text, String format, boolean lenient) {
    if (!format.startsWith("FX")) throw new IllegalArgumentException("without FX, Oracle guesses");
    if (absent(text)) return null;
    try {
      LocalDate date = LocalDate.parse(text, dates(format));
      if (date.getYear() > 0) return date.atStartOfDay();
    } catch (DateTimeParseException notDate) {
      // Reported below.
    }
    if (lenient) return null;
    throw new IllegalArgumentException("ORA-01861: literal does not match format string");
  }
}
