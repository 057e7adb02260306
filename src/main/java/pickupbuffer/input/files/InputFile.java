package pickupbuffer.input.files;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.storage.Locations;

/** One file of a table, with the columns that its partition folders supply. */
final class InputFile {
    final TableOptions options;
    final Configuration conf;
    final FileSystem fileSystem;
    final Path path;
    final long length;
    final Format format;
    private final Map<Column, String> folderValues = new EnumMap<>(Column.class);

    InputFile(TableOptions options, Configuration conf, Path path) throws IOException {
        this.options = options;
        this.conf = conf;
        this.path = path;
        fileSystem = Locations.fileSystem(path, conf);
        length = fileSystem.getFileStatus(path).getLen();
        format = Format.of(fileSystem, path, length);
        for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
            Partition.of(folder).ifPresent(this::takeColumnFrom);
        }
    }

    String name() {
        return Locations.display(path);
    }

    FSDataInputStream openAt(long position) throws IOException {
        FSDataInputStream in = fileSystem.open(path, 64 * 1024);
        in.seek(position);
        return in;
    }

    Map<Column, String> folderValues() {
        return folderValues;
    }

    /** Hive keeps a partition column's value in the folder's name, and leaves it out of the files. */
    private void takeColumnFrom(Partition partition) {
        for (Column column : options.table.columns()) {
            if (partition.isNamed(options.nameOf(column))) {
                folderValues.putIfAbsent(column, partition.value);
            }
        }
    }
}
