package pickupbuffer.input.formats;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Locale;
import org.apache.commons.codec.binary.Hex;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/** Puts a typed file's value in a column. Readers copy text and timestamps themselves, since those are most values. */
final class StoredValues {
    private static final int FLOAT_SIGNIFICAND_BITS = 24;
    private static final int DOUBLE_SIGNIFICAND_BITS = 53;

    private StoredValues() {}

    static void set(ColumnWriter column, int row, Object value) {
        if (value == null) {
            column.setEmpty(row);
        } else if (value instanceof Long) {
            column.setNumber(row, (Long) value);
        } else if (value instanceof LocalDate) {
            column.setTime(row, TimeKind.DATE, ((LocalDate) value).toEpochDay() * Times.SECONDS_PER_DAY, 0);
        } else {
            column.setText(row, text(value));
        }
    }

    private static String text(Object value) {
        if (value instanceof Float) {
            return floatingPoint(((Float) value).doubleValue(), FLOAT_SIGNIFICAND_BITS);
        } else if (value instanceof Double) {
            return floatingPoint((Double) value, DOUBLE_SIGNIFICAND_BITS);
        } else if (value instanceof BigDecimal) {
            return decimal((BigDecimal) value);
        } else if (value instanceof byte[]) {
            PastLimitException.requireCell(((byte[]) value).length);
            return Hex.encodeHexString((byte[]) value);
        }
        String text = value.toString();
        PastLimitException.requireCell(text.length());
        return text;
    }

    /** A number too large to have kept its last digit is spelled as a spreadsheet would, and so rejected as an id. */
    private static String floatingPoint(double number, int exactBits) {
        if (Math.abs(number) < Math.scalb(1.0, exactBits)) {
            return decimal(BigDecimal.valueOf(number));
        }
        return Double.isNaN(number) ? "" : String.format(Locale.ROOT, "%E", number);
    }

    /** No database has one of over 1,000 digits, and printing such a one would take minutes. */
    private static String decimal(BigDecimal number) {
        boolean huge = number.unscaledValue().bitLength() > 4000 || Math.abs((long) number.scale()) > 1000;
        return huge ? "a huge decimal" : number.stripTrailingZeros().toPlainString();
    }
}
