package pickupbuffer.output;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Records that are visited one by one, as often as needed, because they may not fit in memory. */
@FunctionalInterface
public interface Records<T> {
    void forEach(Consumer<T> action) throws IOException;

    default Records<T> filter(Predicate<T> test) {
        return action -> forEach(record -> {
            if (test.test(record)) {
                action.accept(record);
            }
        });
    }
}
