package pickupbuffer.input.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.common.io.Locations;
import pickupbuffer.input.table.ColumnMatch;
import pickupbuffer.input.table.ColumnNames;
import pickupbuffer.input.table.TableDescription;

/** A span of one planned file. Spans that cover a file give each of its rows exactly once. */
final class InputFile {
    final TableDescription options;
    final Configuration conf;
    final FileSystem fileSystem;
    final Path path;
    final long length;
    final Format format;
    final long start;
    final long end;
    final PlannedFile planned;

    InputFile(TableDescription options, PlannedPart part, Configuration conf) throws IOException {
        this.options = options;
        this.conf = conf;
        planned = part.getFile();
        path = ScanPlans.path(planned);
        fileSystem = Locations.fileSystem(path, conf);
        length = planned.getLength();
        format = Format.valueOf(planned.getFormat());
        start = part.getStart();
        end = part.getEnd();
    }

    String name() {
        return Locations.display(path);
    }

    FSDataInputStream openAt(long position) throws IOException {
        FSDataInputStream in = fileSystem.open(path, 64 * 1024);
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
        List<String> declared = planned.getDeclaration() == null
                ? Collections.emptyList()
                : planned.getDeclaration().getColumns();
        for (int i = 0; i < Math.min(topLevel, declared.size()); i++) {
            if (names.get(i).equals("_col" + i)) {
                known.set(i, declared.get(i));
            }
        }
        return new ColumnMatch(options, new ColumnNames(known, topLevel, planned.getPartitions()));
    }

    void requireUnchanged() throws IOException {
        ScanPlans.requireUnchanged(planned, conf);
    }
}
