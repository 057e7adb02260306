package pickupbuffer.input.formats;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Declaration;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.common.io.Locations;
import pickupbuffer.input.table.ColumnMatch;
import pickupbuffer.input.table.TableDescription;

/** A span of one planned file. Spans that cover a file give each of its rows exactly once. */
final class InputFile implements Closeable {
    final TableDescription description;
    final Configuration conf;
    final FileSystem fileSystem;
    final Path path;
    final String name;
    final long length;
    final Format format;
    final long start;
    final long end;
    final PlannedFile planned;

    private final Deque<Closeable> resources = new ArrayDeque<>();

    InputFile(TableDescription description, PlannedPart part, Configuration conf) throws IOException {
        this.description = description;
        this.conf = conf;
        planned = part.getFile();
        path = ScanPlans.path(planned);
        name = Locations.display(path);
        fileSystem = Locations.fileSystem(path, conf);
        length = planned.getLength();
        format = Format.valueOf(planned.getFormat());
        start = part.getStart();
        end = part.getEnd();
    }

    /** The stream is closed with this file, at the latest. */
    FSDataInputStream open(long position) throws IOException {
        FSDataInputStream in = closeLater(fileSystem.open(path, 64 * 1024));
        in.seek(position);
        return in;
    }

    /** Finds our columns among these and the file's partition folders. */
    ColumnMatch match(List<String> names) {
        return match(names, names.size());
    }

    /** The names after the top-level ones are paths to the fields of records. */
    ColumnMatch match(List<String> names, int topLevel) {
        List<String> known = new ArrayList<>(names);
        // Hive has written ORC whose columns are only numbered.
        Declaration table = planned.getDeclaration();
        List<String> declared = table == null ? Collections.emptyList() : table.getColumns();
        for (int i = 0; i < Math.min(topLevel, declared.size()); i++) {
            if (names.get(i).equals("_col" + i)) {
                known.set(i, declared.get(i));
            }
        }
        return new ColumnMatch(description, known, topLevel, planned.getPartitions());
    }

    /** Closes the resource with this file, latest first. */
    <T extends Closeable> T closeLater(T resource) {
        resources.push(resource);
        return resource;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(resources.toArray(new Closeable[0]));
        resources.clear();
    }
}
