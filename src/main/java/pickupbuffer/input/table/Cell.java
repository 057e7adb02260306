package pickupbuffer.input.table;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import pickupbuffer.common.csv.CsvRecords;

/** One value as text, trimmed. A plain cell, or a spelling that is remembered, is decoded without making one. */
public final class Cell {
    private static final Pattern WHOLE_NUMBER_AS_FLOAT = Pattern.compile("\\d{1,20}\\.0+|\\d\\.\\d{1,20}E\\d\\d?");
    private static final Pattern ROUNDED_NUMBER = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");
    private static final BigDecimal LARGEST_EXACT_FLOAT = BigDecimal.valueOf((1L << 53) - 1);
    /** MySQL writes a bit that is set as this byte, which would otherwise count as white space. */
    private static final String SET_BIT = "\u0001";

    /** A spelling of empty, such as NULL, keeps its text, because {@code --where} may name it. */
    public final String text;

    private Cell(String text) {
        this.text = text;
    }

    public static Cell of(String typed) {
        if (typed.equals(SET_BIT)) {
            return new Cell(typed);
        }
        int start = 0;
        int end = typed.length();
        while (start < end && CsvRecords.isSpace(typed.charAt(start))) {
            start++;
        }
        while (start < end && CsvRecords.isSpace(typed.charAt(end - 1))) {
            end--;
        }
        // Exports write ="0012" so that a spreadsheet leaves the text alone.
        boolean isFormula = end - start > 2 && typed.startsWith("=\"", start) && typed.charAt(end - 1) == '"';
        return new Cell(isFormula ? typed.substring(start + 2, end - 1) : typed.substring(start, end));
    }

    public boolean isEmpty() {
        return Spellings.meansEmpty(text);
    }

    /** A column of whole numbers that has a gap turns into floats in pandas, and 5001 into 5001.0. This undoes that. */
    public Cell withoutFloat() {
        if (text.indexOf('.') < 0 || !WHOLE_NUMBER_AS_FLOAT.matcher(text).matches()) {
            return this;
        }
        BigDecimal number = new BigDecimal(text).stripTrailingZeros();
        if (number.compareTo(LARGEST_EXACT_FLOAT) > 0) {
            return new Cell(String.format(Locale.ROOT, "%E", number));
        }
        return number.scale() <= 0 ? new Cell(number.toPlainString()) : this;
    }

    /** A spreadsheet takes a long id, or a flight such as 6E204, for a number, and rounds it. */
    public boolean isRoundedNumber() {
        return text.indexOf('+') >= 0 && ROUNDED_NUMBER.matcher(text).matches();
    }

    /** Whether some bytes did not fit the file's encoding. Different values would then look the same. */
    public boolean isMisdecoded() {
        return text.indexOf('\uFFFD') >= 0;
    }

    @Override
    public String toString() {
        return text;
    }
}
