package pickupbuffer.input.formats;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.Schema;
import org.apache.iceberg.data.BaseDeleteLoader;
import org.apache.iceberg.data.DeleteLoader;
import org.apache.iceberg.data.GenericDeleteFilter;
import org.apache.iceberg.util.StructLikeSet;

/** Leaves out the rows of one data file that the table's delete files name. */
final class IcebergDeleteFilter extends GenericDeleteFilter {
    IcebergDeleteFilter(IcebergFiles files, FileScanTask task, Schema projection) {
        super(files, task, task.schema(), projection);
    }

    @Override
    protected DeleteLoader newDeleteLoader() {
        return new SharedDeletes(this::loadInputFile);
    }

    /** Many data files share their equality deletes, so one set is loaded at a time, and the last is kept. */
    private static final class SharedDeletes extends BaseDeleteLoader {
        private static final Cache<List<Object>, StructLikeSet> LAST =
                Caffeine.newBuilder().maximumSize(1).softValues().build();

        SharedDeletes(Function<DeleteFile, org.apache.iceberg.io.InputFile> opener) {
            super(opener);
        }

        @Override
        public StructLikeSet loadEqualityDeletes(Iterable<DeleteFile> files, Schema columns) {
            List<Object> key = new ArrayList<>(columns.columns());
            files.forEach(file -> key.add(file.path().toString()));
            synchronized (LAST) {
                return LAST.get(key, unused -> super.loadEqualityDeletes(files, columns));
            }
        }
    }
}
