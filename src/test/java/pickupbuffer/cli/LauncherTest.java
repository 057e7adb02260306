package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;

/** Runs the launcher in a project that looks built, with a {@code java} that only notes its options. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String MAKES_ARCHIVE = "-XX:ArchiveClassesAtExit=";
    private static final String USES_ARCHIVE = "-XX:SharedArchiveFile=";

    /** In the build's folder, because the system's temporary one may be mounted noexec. */
    @TempDir(factory = InBuildFolder.class)
    Path project;

    @BeforeEach
    void setUp() throws IOException {
        Files.createDirectories(project.resolve("scripts"));
        Files.copy(Path.of("scripts/pickup-buffer"), project.resolve("scripts/pickup-buffer"));
        Files.createDirectories(project.resolve("target"));
        Files.createDirectories(project.resolve("src"));
        FileTime builtAt = FileTime.from(Instant.EPOCH.plusSeconds(1));
        for (String file :
                List.of("pom.xml", "src/main", "target/pickup-buffer.jar", "target/pickup-buffer-standalone.jar")) {
            Files.setLastModifiedTime(Files.createFile(project.resolve(file)), builtAt);
        }
    }

    @Test
    void theClassArchiveIsMadeOnceAndThenUsed() throws Exception {
        installJava("17.0.1");

        List<String> first = launch();
        List<String> second = launch();

        assertThat(first).anyMatch(option -> option.startsWith(MAKES_ARCHIVE));
        assertThat(second).noneMatch(option -> option.startsWith(MAKES_ARCHIVE));
        assertThat(archiveUsed(second)).exists();
    }

    @Test
    void anUpgradeOfJavaInPlaceGetsAnArchiveOfItsOwn() throws Exception {
        installJava("17.0.1");
        List<String> before = launch();

        installJava("17.0.2");
        List<String> after = launch();

        assertThat(after).anyMatch(option -> option.startsWith(MAKES_ARCHIVE));
        assertThat(archiveUsed(after)).exists().isNotEqualTo(archiveUsed(before));
    }

    private void installJava(String version) throws IOException {
        Path java = Files.createDirectories(project.resolve("jdk/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\n# " + version + "\nprintf '%s\\n' \"$@\" >>options\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    }

    /** The options of every JVM that one command started. */
    private List<String> launch() throws IOException, InterruptedException {
        Path options = project.resolve("options");
        Files.deleteIfExists(options);
        ProcessBuilder command = new ProcessBuilder("bash", "scripts/pickup-buffer", "--version")
                .directory(project.toFile())
                .redirectErrorStream(true);
        command.environment().put("JAVA_HOME", project.resolve("jdk").toString());
        Process launcher = command.start();
        String printed = new String(launcher.getInputStream().readAllBytes(), UTF_8);
        assertThat(launcher.waitFor()).as(printed).isZero();
        return Files.readAllLines(options);
    }

    private static Path archiveUsed(List<String> options) {
        String option = options.stream()
                .filter(each -> each.startsWith(USES_ARCHIVE))
                .findFirst()
                .orElseThrow();
        return Path.of(option.substring(USES_ARCHIVE.length()));
    }

    static final class InBuildFolder implements TempDirFactory {
        @Override
        public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext test) throws IOException {
            return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "launcher-");
        }
    }
}
