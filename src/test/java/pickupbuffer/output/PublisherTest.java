package pickupbuffer.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.config.RunId;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.testing.Samples;

class PublisherTest {
    /** Fails the call with a given number, before or after it has had its effect. */
    static final class Faults {
        private final int failingCall;
        private final boolean afterEffect;
        private int calls;

        Faults(int failingCall, boolean afterEffect) {
            this.failingCall = failingCall;
            this.afterEffect = afterEffect;
        }

        <T> T call(IOSupplier<T> real) throws IOException {
            if (++calls != failingCall) {
                return real.get();
            }
            try {
                if (afterEffect) {
                    real.get();
                }
            } catch (FileNotFoundException anAnswerLikeAnyOther) {
                throw new IOException("injected", anAnswerLikeAnyOther);
            }
            throw new IOException("injected");
        }
    }

    /** The calls that publishing makes. Renames go through {@link AtomicReplace}. */
    static final class FaultyFileSystem extends FilterFileSystem {
        private final Faults faults;

        FaultyFileSystem(FileSystem real, Faults faults) {
            super(real);
            this.faults = faults;
        }

        @Override
        public FileStatus getFileStatus(Path path) throws IOException {
            return faults.call(() -> fs.getFileStatus(path));
        }

        @Override
        public boolean mkdirs(Path path) throws IOException {
            return faults.call(() -> fs.mkdirs(path));
        }

        @Override
        public boolean delete(Path path, boolean recursive) throws IOException {
            return faults.call(() -> fs.delete(path, recursive));
        }
    }

    @TempDir
    java.nio.file.Path folder;

    @ParameterizedTest
    @CsvSource({"true,false", "true,true", "false,false", "false,true"})
    void whicheverCallFailsReadersSeeTheOldResultOrTheNewAndARepeatFinishes(boolean replacing, boolean afterEffect)
            throws IOException {
        int call = 1;
        for (boolean failed = true; failed; call++) {
            OutputFolder output = StagedRun.output(folder.resolve("call-" + call));
            RunId old = replacing ? new StagedRun(output, StagedRun.DATE).publish(output).id : null;
            StagedRun run = new StagedRun(output, StagedRun.DATE);
            failed = publishFails(run, output, new Faults(call, afterEffect));

            assertThat(wholeResult(output)).as("after call %d", call).isIn(old, run.id);
            run.publish(output);
            assertThat(wholeResult(output)).isEqualTo(run.id);
        }
        assertThat(call).as("calls that were made to fail").isGreaterThan(3 * Dataset.values().length);
    }

    @Test
    void aReaderDuringManyReplacementsAlwaysFindsAWholeResult() throws IOException {
        OutputFolder output = StagedRun.output(folder);
        new StagedRun(output, StagedRun.DATE).publish(output);
        List<CompletableFuture<Void>> writers = new ArrayList<>();
        for (int writer = 0; writer < 30; writer++) {
            StagedRun run = new StagedRun(output, StagedRun.DATE);
            writers.add(CompletableFuture.runAsync(
                    () -> Uncheck.get(() -> run.publish(output)),
                    CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS)));
        }
        CompletableFuture<Void> all = CompletableFuture.allOf(writers.toArray(CompletableFuture<?>[]::new));
        do {
            assertThat(wholeResult(output)).isNotNull();
        } while (!all.isDone());
        all.join();
    }

    @Test
    void aFileSystemWithNoAtomicReplaceIsRefused() {
        assertThatThrownBy(() -> AtomicReplace.on(new Path("webhdfs://localhost/buffers"), new Configuration()))
                .isInstanceOf(WrongSettingException.class)
                .hasMessageContaining("atomically");
    }

    private static boolean publishFails(StagedRun run, OutputFolder output, Faults faults) throws IOException {
        AtomicReplace real = AtomicReplace.on(output.root, output.conf);
        try {
            run.publish(
                    new OutputFolder(output.root, output.conf, new FaultyFileSystem(output.fileSystem, faults)),
                    (from, to) -> faults.call(() -> {
                        real.replace(from, to);
                        return to;
                    }));
            return false;
        } catch (IOException failure) {
            assertThat(failure).hasMessage("injected");
            return true;
        }
    }

    /** The published run, having checked that all its rows and evidence are there. Null if nothing is published. */
    private static RunId wholeResult(OutputFolder output) throws IOException {
        Optional<PublishedDate> published = PublishedDate.before(output, LocalDate.MAX);
        if (published.isEmpty()) {
            return null;
        }
        RunId run = published.get().run;
        assertThat(Samples.readAll(output.dataset(Dataset.SUMMARIES, run), Summary.class, output.conf))
                .extracting(Summary::getRunId)
                .containsExactly(run.toString());
        List<FlightBuffer> rows = new ArrayList<>();
        published.get().buffers().forEach(rows::add);
        assertThat(rows).extracting(row -> row.ownOrders).containsExactly(StagedRun.markOf(run), StagedRun.markOf(run));
        for (Dataset kind : EnumSet.complementOf(EnumSet.of(Dataset.SUMMARIES))) {
            assertThat(Samples.readAll(output.dataset(kind, run), GivenSetting.class, output.conf))
                    .containsExactly(new GivenSetting(kind.name(), run.toString()));
        }
        return run;
    }
}
