package pickupbuffer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** Machines that are not like a developer's. */
class OddMachinesTest {
    /** Fails as the disk or the cluster that {@code test.fault} names would. */
    public static final class FailingDisk extends LocalFileSystem {
        public FailingDisk() {
            super(new RawLocalFileSystem() {
                @Override
                protected OutputStream createOutputStreamWithMode(
                        org.apache.hadoop.fs.Path file, boolean append, FsPermission mode) throws IOException {
                    boolean full = file.toString().contains(getConf().get("test.full", "nowhere"));
                    return super.createOutputStreamWithMode(
                            full ? new org.apache.hadoop.fs.Path("/dev/full") : file, append || full, null);
                }

                @Override
                public FSDataInputStream open(org.apache.hadoop.fs.Path file, int bufferSize) throws IOException {
                    if (file.getName().equals("orders.csv") && getConf().get("test.refusal") != null) {
                        throw new AccessControlException(getConf().get("test.refusal"));
                    }
                    return super.open(file, bufferSize);
                }
            });
        }
    }

    private static final List<String> FAILING =
            List.of("-Dfs.file.impl=" + FailingDisk.class.getName(), "-Dfs.file.impl.disable.cache=true");

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @Test
    void aRunNeedsNeitherLatinDigitsNorSnappysNativeLibrary() throws Exception {
        List<String> odd = List.of("-Duser.language=ar", "-Duser.country=EG", "-Dorg.xerial.snappy.use.systemlib=true");
        Path orders = product.write("orders.csv", Samples.WORKED);

        assertThat(product.start(odd, runOf(orders)).waitFor()).isZero();
        assertThat(product.start(odd, "export", "--output", product.output).waitFor())
                .isZero();

        assertThat(product.folder.resolve("log")).content().contains(Samples.WORKED_BUFFERS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"java.io.tmpdir", "org.xerial.snappy.tempdir"})
    void aTemporaryFolderThatCannotBeMadeIsNotMissed(String property) throws Exception {
        List<String> odd =
                List.of("-D" + property + "=" + product.write("a-file", "").resolve("missing"));
        Path orders = product.write("orders.csv", Samples.WORKED);

        assertThat(product.start(odd, runOf(orders)).waitFor()).isZero();
        assertThat(product.folder.resolve("log")).content().doesNotContain("Exception");
        assertThat(product.start(odd, "explain", "AA1", "--output", product.output)
                        .waitFor())
                .isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aUserIdWithNoNameCanRun() throws Exception {
        List<String> asStranger = List.of("unshare", "--user", "--map-user=54321", "--map-group=54321");
        Assumptions.assumeTrue(
                product.startUnder(asStranger, List.of("-version")).waitFor() == 0, "user namespaces");
        Path orders = product.write("orders.csv", Samples.WORKED);

        assertThat(product.startUnder(asStranger, List.of(), runOf(orders)).waitFor())
                .isZero();
        assertThat(product.buffers()).isEqualTo(Samples.WORKED_BUFFERS);
    }

    @Test
    void anInterruptedBacktestLeavesNoTemporaryFolder() throws Exception {
        Path temporary = Files.createDirectory(product.folder.resolve("tmp"));
        Process backtest = product.start(
                List.of("-Djava.io.tmpdir=" + temporary),
                "backtest",
                "--orders",
                "example/orders.csv.gz",
                "--as-of",
                "2013-05-01");
        while (backtest.isAlive()
                && !Files.readString(product.folder.resolve("log")).contains("orders")) {
            Thread.sleep(10);
        }

        backtest.destroy();

        assertThat(backtest.waitFor()).isEqualTo(128 + 15);
        assertThat(temporary).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"settings.avro", "/totals/"})
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsCalledFull(String where) {
        product.run(Samples.WORKED, FAILING, "-Dtest.full=" + where).refused(ExitStatus.FAILED, "A disk is full");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Client cannot authenticate via:[TOKEN, KERBEROS]|Run kinit",
                "Permission denied: user=etl, access=READ, inode=\"/in/orders.csv\":hive:hive:-rw-------|may not read"
            })
    void aRefusalByTheClusterIsPutInOurWords(String theirs, String ours) {
        product.run(Samples.WORKED, FAILING, "-Dtest.refusal=" + theirs)
                .refused(ExitStatus.UNUSABLE_INPUT, "orders.csv cannot be read", ours);
    }

    @Test
    void anObjectStoreWithNoConnectorIsNamed() {
        Product.command("inspect", "--orders", "s3a://bucket/orders")
                .refused(ExitStatus.WRONG_SETTING, "connector", "hadoop jar");
    }

    private Object[] runOf(Path orders) {
        return new Object[] {
            "run", "--orders", orders, "--output", product.output, "--as-of", Product.AS_OF, "--min-orders", 4
        };
    }
}
