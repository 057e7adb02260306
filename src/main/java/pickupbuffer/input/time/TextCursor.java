package pickupbuffer.input.time;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.rules.Times;

/** Steps through a cell's text. */
final class TextCursor {
    /** How many digits the last number had, which may be none. */
    int digits;

    private CharSequence text = "";
    private int at;

    void start(CharSequence newText, int position) {
        text = newText;
        at = position;
    }

    boolean atEnd() {
        return at == text.length();
    }

    /** The next character, or zero at the end. */
    char peek() {
        return atEnd() ? 0 : text.charAt(at);
    }

    boolean atDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    boolean atLetter() {
        return (peek() | 0x20) >= 'a' && (peek() | 0x20) <= 'z';
    }

    boolean take(char c) {
        boolean there = peek() == c;
        at += there ? 1 : 0;
        return there;
    }

    /** Takes a lower-case word, written in any case. */
    boolean take(String word) {
        if (at + word.length() > text.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (Character.toLowerCase(text.charAt(at + i)) != word.charAt(i)) {
                return false;
            }
        }
        at += word.length();
        return true;
    }

    /** Takes one of the names, whole or as its first three letters, and gives its place from 1. Otherwise 0. */
    int takeName(List<String> names) {
        for (int i = 0; atLetter() && i < names.size(); i++) {
            if (take(names.get(i)) || take(names.get(i).substring(0, 3))) {
                return i + 1;
            }
        }
        return 0;
    }

    long takeNumber() {
        long number = 0;
        for (digits = 0; atDigit(); digits++) {
            number = number * 10 + (text.charAt(at++) - '0');
        }
        return number;
    }

    /** Takes the digits after a decimal point, as millionths. */
    int takeFraction() {
        int micros = 0;
        for (int unit = Times.MICROS_PER_SECOND / 10; atDigit(); unit /= 10) {
            micros += unit * (text.charAt(at++) - '0');
        }
        return micros;
    }

    /** A number of this many digits, or -1. */
    int takeNumberOf(int minDigits, int maxDigits) {
        long number = takeNumber();
        return digits >= minDigits && digits <= maxDigits ? (int) number : -1;
    }

    void skipSpaces() {
        while (!atEnd() && CsvRecords.isSpace(peek())) {
            at++;
        }
    }

    boolean restHas(char c) {
        return StringUtils.indexOf(text, c, at) >= 0;
    }

    String rest() {
        return text.subSequence(at, text.length()).toString();
    }
}
