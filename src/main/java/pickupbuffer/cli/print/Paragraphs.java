package pickupbuffer.cli.print;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** Labelled paragraphs for a terminal: the label in the margin, and the text wrapped beside it. */
final class Paragraphs {
    private static final int MARGIN = 14;
    private static final int WIDTH = 96;
    private static final String INDENT = StringUtils.repeat(' ', MARGIN);

    private final StringBuilder text = new StringBuilder();

    /** Nothing is added if there is nothing to say. A paragraph's own line breaks are kept. */
    void add(String label, String paragraph) {
        String margin = StringUtils.rightPad(label, MARGIN);
        for (String line : StringUtils.split(paragraph, '\n')) {
            addLine(margin + WordUtils.wrap(line, WIDTH, "\n" + INDENT, false));
            margin = INDENT;
        }
    }

    void add(String label, List<String> paragraphs) {
        for (int i = 0; i < paragraphs.size(); i++) {
            add(i == 0 ? label : "", paragraphs.get(i));
        }
    }

    /** Adds the items as one paragraph, with commas between them. */
    <T> void addJoined(String label, Collection<T> items, Function<T, String> describe) {
        add(label, items.stream().map(describe).collect(joining(", ")));
    }

    void add(String label, TextTable table) {
        if (table.hasRows()) {
            text.append(
                    StringUtils.rightPad(label, MARGIN) + table.indented(INDENT).substring(MARGIN));
        }
    }

    Paragraphs addLine(String line) {
        text.append(line).append('\n');
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
