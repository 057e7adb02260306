package pickupbuffer.common;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The two things that are most often done to a list, without the ceremony of Java 8's streams. */
public final class Lists {
    private Lists() {}

    public static <T, R> List<R> map(Collection<T> items, Function<? super T, ? extends R> function) {
        // A stream would cost more than the work, since most of these lists are one row's cells or one pool's periods.
        List<R> results = new ArrayList<>(items.size());
        for (T item : items) {
            results.add(function.apply(item));
        }
        return results;
    }

    public static <T> List<T> filter(Collection<T> items, Predicate<? super T> test) {
        return items.stream().filter(test).collect(toList());
    }
}
