package pickupbuffer.output;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Values that are visited one by one, as often as needed, because they may not fit in memory. */
@FunctionalInterface
public interface Records<T> {
    void forEach(Consumer<T> action) throws IOException;

    static <T> Records<T> none() {
        return action -> {};
    }

    default <R> Records<R> map(Function<T, R> function) {
        return action -> forEach(value -> action.accept(function.apply(value)));
    }

    default Records<T> filter(Predicate<T> test) {
        return action -> forEach(value -> {
            if (test.test(value)) {
                action.accept(value);
            }
        });
    }
}
