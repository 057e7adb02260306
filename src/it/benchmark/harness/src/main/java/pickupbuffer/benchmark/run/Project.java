package pickupbuffer.benchmark.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where things are in a checkout that scripts/benchmark has built. */
public record Project(Path home) {
    public Path launcher() {
        return home.resolve("scripts/pickup-buffer");
    }

    Path jobJar() {
        return home.resolve("target/pickup-buffer.jar");
    }

    Path airports() {
        return home.resolve("src/main/resources/pickupbuffer/common/reference/airports.csv");
    }

    Path benchmark() {
        return home.resolve("src/it/benchmark");
    }

    Path module(String name) {
        return benchmark().resolve(name);
    }

    /** A module's classes and its libraries. */
    public String classpath(String module) throws IOException {
        Path target = module(module).resolve("target");
        return target.resolve("classes")
                + File.pathSeparator
                + Files.readString(target.resolve("classpath.txt")).strip();
    }
}
