package pickupbuffer.input.formats;

import static java.util.stream.Collectors.toList;

import java.lang.ref.SoftReference;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileMetadata;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.StructLike;
import org.apache.iceberg.data.BaseDeleteLoader;
import org.apache.iceberg.data.DeleteFilter;
import org.apache.iceberg.data.DeleteLoader;
import org.apache.iceberg.data.InternalRecordWrapper;
import org.apache.iceberg.data.Record;
import org.apache.iceberg.util.StructLikeSet;
import pickupbuffer.avro.IcebergDeletes;
import pickupbuffer.avro.IcebergTask;

/** Leaves out the rows of one data file that the table's delete files name. */
final class IcebergDeleteFilter extends DeleteFilter<Record> {
    /** Many data files share their equality deletes, so the last set that was loaded is kept. */
    private static List<Object> lastKey;

    private static SoftReference<StructLikeSet> lastSet = new SoftReference<>(null);

    private final Configuration conf;
    private final InternalRecordWrapper wrapper;

    IcebergDeleteFilter(IcebergTask task, Schema table, Schema wanted, Configuration conf) {
        super(
                task.getWrittenPath(),
                task.getDeletes().stream().map(IcebergDeleteFilter::describe).collect(toList()),
                table,
                wanted);
        this.conf = conf;
        wrapper = new InternalRecordWrapper(requiredSchema().asStruct());
    }

    @Override
    protected StructLike asStructLike(Record record) {
        return wrapper.wrap(record);
    }

    @Override
    protected org.apache.iceberg.io.InputFile getInputFile(String location) {
        return org.apache.iceberg.hadoop.HadoopInputFile.fromPath(new Path(URI.create(location)), conf);
    }

    @Override
    protected DeleteLoader newDeleteLoader() {
        return new BaseDeleteLoader(this::loadInputFile) {
            @Override
            public StructLikeSet loadEqualityDeletes(Iterable<DeleteFile> files, Schema columns) {
                List<Object> key = new ArrayList<>(columns.columns());
                files.forEach(file -> key.add(file.path().toString()));
                return lastOrLoad(key, () -> super.loadEqualityDeletes(files, columns));
            }
        };
    }

    private static synchronized StructLikeSet lastOrLoad(List<Object> key, Supplier<StructLikeSet> loader) {
        StructLikeSet set = key.equals(lastKey) ? lastSet.get() : null;
        if (set == null) {
            lastSet.clear();
            set = loader.get();
            lastKey = key;
            lastSet = new SoftReference<>(set);
        }
        return set;
    }

    private static DeleteFile describe(IcebergDeletes planned) {
        FileMetadata.Builder file = FileMetadata.deleteFileBuilder(PartitionSpec.unpartitioned())
                .withPath(planned.getPath())
                .withFormat(planned.getFormat())
                .withFileSizeInBytes(planned.getLength())
                .withRecordCount(planned.getRows());
        int[] ids =
                planned.getEqualityIds().stream().mapToInt(Integer::intValue).toArray();
        return (ids.length == 0 ? file.ofPositionDeletes() : file.ofEqualityDeletes(ids)).build();
    }
}
