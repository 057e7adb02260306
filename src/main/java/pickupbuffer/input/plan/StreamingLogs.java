package pickupbuffer.input.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.io.Locations;
import pickupbuffer.input.formats.ManagedTables;
import pickupbuffer.input.formats.UnreadableFileException;

/** Spark's streaming jobs leave the files of failed attempts in place, and list the committed ones in a log. */
final class StreamingLogs {
    private static final String FOLDER = "_spark_metadata";
    private static final Pattern BATCH = Pattern.compile("\\d{1,18}(\\.compact)?");

    private final Configuration conf;
    /** Files go by name, which is unique, since the table may have been copied since it was written. */
    private final Map<Path, Set<String>> committedByFolder = new HashMap<>();

    StreamingLogs(Configuration conf) {
        this.conf = conf;
    }

    void search(Path folder) throws IOException {
        FileSystem fileSystem = Locations.fileSystem(folder, conf);
        IOConsumer.forEach(ManagedTables.statusIfThere(fileSystem, new Path(folder, FOLDER)), this::readIfLog);
    }

    void readIfLog(FileStatus entry) throws IOException {
        if (entry.isDirectory() && entry.getPath().getName().equals(FOLDER)) {
            committedByFolder.put(entry.getPath().getParent(), read(entry.getPath()));
        }
    }

    boolean isUncommitted(Path file) {
        for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
            if (committedByFolder.containsKey(folder)) {
                return !committedByFolder.get(folder).contains(file.getName());
            }
        }
        return false;
    }

    /** A compacted batch repeats all before it, so the search goes back only that far. */
    private Set<String> read(Path log) throws IOException {
        FileSystem fileSystem = Locations.fileSystem(log, conf);
        FileStatus[] latestFirst = fileSystem.listStatus(
                log, batch -> BATCH.matcher(batch.getName()).matches());
        Arrays.sort(
                latestFirst,
                Comparator.comparingLong(StreamingLogs::batchNumber).reversed());
        Map<String, Boolean> isAdded = new HashMap<>();
        ObjectMapper json = new ObjectMapper();
        for (Path batch : FileUtil.stat2Paths(latestFirst)) {
            try (BufferedReader lines = new BufferedReader(new InputStreamReader(fileSystem.open(batch), UTF_8))) {
                if (!"v1".equals(lines.readLine())) {
                    throw new IOException("it is not version 1 of Spark's log");
                }
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    JsonNode file = json.readTree(line);
                    String name = FilenameUtils.getName(file.path("path").asText());
                    isAdded.putIfAbsent(name, !file.path("action").asText().equals("delete"));
                }
            } catch (IOException failure) {
                throw new UnreadableFileException(Locations.display(batch), failure);
            }
            if (batch.getName().endsWith(".compact")) {
                break;
            }
        }
        isAdded.values().removeIf(added -> !added);
        return isAdded.keySet();
    }

    private static long batchNumber(FileStatus batch) {
        return Long.parseLong(StringUtils.getDigits(batch.getPath().getName()));
    }
}
