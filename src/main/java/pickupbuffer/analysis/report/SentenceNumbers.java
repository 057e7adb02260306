package pickupbuffer.analysis.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Many flights share a sentence. It is written out the first time, and after that as its place among those written out.
 * Only the sentences that were used last are remembered, so memory does not grow with the flights.
 */
final class SentenceNumbers {
    private static final int REMEMBERED = 100_000;

    /** In the order of their last use. */
    private final Map<String, Integer> numbers = new LinkedHashMap<>(16, 0.75f, true);

    private int written;

    JsonNode toJson(String sentence) {
        Integer number = numbers.get(sentence);
        if (number != null) {
            return IntNode.valueOf(number);
        }
        numbers.put(sentence, written++);
        if (numbers.size() > REMEMBERED) {
            numbers.remove(numbers.keySet().iterator().next());
        }
        return TextNode.valueOf(sentence);
    }
}
