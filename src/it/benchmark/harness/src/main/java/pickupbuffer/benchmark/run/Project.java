package pickupbuffer.benchmark.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Where things are in a checkout that scripts/benchmark has built. */
public record Project(Path home) {
    public Path launcher() {
        return home.resolve("scripts/pickup-buffer");
    }

    Path jar() {
        return home.resolve("target/pickup-buffer-standalone.jar");
    }

    Path airports() {
        return home.resolve("src/main/resources/pickupbuffer/common/reference/airports.csv");
    }

    Path benchmark() {
        return home.resolve("src/it/benchmark");
    }

    Path module(Contender peer) {
        return benchmark().resolve(peer.name().toLowerCase(Locale.ROOT));
    }

    public String libraries(Contender peer) throws IOException {
        return Files.readString(module(peer).resolve("target/classpath.txt")).strip();
    }
}
