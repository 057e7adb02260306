package pickupbuffer.common;

import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The two things that are most often done to a list, without the ceremony of Java 8's streams. */
public final class Lists {
    private Lists() {}

    public static <T, R> List<R> map(Collection<T> items, Function<? super T, ? extends R> function) {
        return items.stream().map(function).collect(toList());
    }

    public static <T> List<T> filter(Collection<T> items, Predicate<? super T> test) {
        return items.stream().filter(test).collect(toList());
    }
}
