package pickupbuffer.cli;

import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests the name that a user probably meant. */
final class Spelling {
    private Spelling() {}

    /** A question that starts with a space, or nothing if no name is near. */
    static String hint(String typed, Stream<String> names) {
        ToIntFunction<String> distance =
                name -> LevenshteinDistance.getDefaultInstance().apply(typed.toLowerCase(Locale.ROOT), name);
        return names.min(Comparator.comparingInt(distance))
                .filter(name -> distance.applyAsInt(name) <= Math.max(2, name.length() / 3))
                .map(name -> " Did you mean " + name + "?")
                .orElse("");
    }
}
