package pickupbuffer.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.it.harness.Project;

/** What the two jars hold. */
class JarsTest {
    @ParameterizedTest
    @ValueSource(strings = {"pickup-buffer.jar", "pickup-buffer-standalone.jar"})
    void theNoticeNamesEveryLibraryAndDataSet(String name) throws IOException {
        try (ZipFile jar = new ZipFile(Project.file("target/" + name).toFile())) {
            String notice =
                    new String(jar.getInputStream(jar.getEntry("NOTICE")).readAllBytes(), UTF_8);
            List<String> groups = Pattern.compile("(?m)^ +([\\w.-]+):")
                    .matcher(Files.readString(Project.file("target/bundled-libraries.txt")))
                    .results()
                    .map(library -> library.group(1))
                    .toList();

            assertThat(groups).contains("org.apache.avro");
            assertThat(notice.split("[\\s,]+")).containsAll(groups);
            assertThat(notice).contains("airport-data-js", "OpenStreetMap", "Open Travel Data", "IANA");
        }
    }

    @Test
    void theJobJarIsSmallAndAllItsClassesAreForJava8() throws IOException {
        assertThat(Files.size(Project.file("target/pickup-buffer.jar"))).isLessThan(45_000_000);
        try (ZipFile jar = new ZipFile(Project.file("target/pickup-buffer.jar").toFile())) {
            assertThat(jar.size()).as("files that `hadoop jar` unpacks").isLessThan(20_000);
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class") && !entry.getName().endsWith("package-info.class")) {
                    assertThat(jar.getInputStream(entry).readNBytes(8)[7])
                            .as(entry.getName())
                            .isLessThanOrEqualTo((byte) 52);
                }
            }
        }
    }
}
