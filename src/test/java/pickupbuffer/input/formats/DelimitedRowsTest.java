package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class DelimitedRowsTest {
    private static final String CLEAN = "flight_number,destination,pickup_time\nAA1,LAX,t1\nUA2,SFO,\n";
    private static final List<String> ROWS = List.of("AA1|LAX|t1", "UA2|SFO|");

    @TempDir
    Path folder;

    static Stream<String> savedOtherwise() {
        return Stream.of(
                CLEAN.replace(",", ";"),
                CLEAN.replace(",", "\t"),
                CLEAN.replace(",", "|"),
                CLEAN.replace(",", "\001"),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.strip(),
                "Q1 2024,,\nAA1,LAX,t1\nflight_number,destination,pickup_time\nUA2,SFO,\n",
                CLEAN.replace(",", " , "),
                CLEAN.replace("\n", ",\n"),
                CLEAN.replace("SFO,", "SFO,\\N"),
                CLEAN.replace("SFO,", "SFO,null"),
                CLEAN.replace("AA1", "=\"AA1\"").replace("UA2", "\"=\"\"UA2\"\"\""),
                CLEAN.replace("AA1", "\u00a0AA1\u200b"),
                "Pickups; March, 2024\nsep=,\n\n" + CLEAN.replace("t1\n", "t1\n\n   \n,,\n,,,,\n"),
                "\uFEFF\"Flight Number\", \"DESTINATION\" ,\"Pickup-Time\"\n\"AA1\", \"LAX\""
                        + " ,\"t1\"\n\"UA2\",\"SFO\",\"\"",
                "o.pickup_time,\"two\nlines\",o.destination,o.flight_number\nt1,\"a,"
                        + " \"\"b\"\"\nc\",LAX,AA1\n,5\" nail,SFO,UA2\n",
                CLEAN.replace("UA2", "\uFEFFFlight Number,Destination,Pickup Time\nUA2"));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void givesTheSameRowsAsACleanFile(String text) {
        assertThat(Reading.whole(file(text))).isEqualTo(ROWS);
    }

    @Test
    void gzipIsKnownByContentAndMayBeConcatenated() throws IOException {
        byte[] two = ArrayUtils.addAll(Samples.gzip(CLEAN), Samples.gzip("DL3,SEA,t3\n"));
        assertThat(Reading.whole(file(two))).containsExactly("AA1|LAX|t1", "UA2|SFO|", "DL3|SEA|t3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.deflate", "a.snappy", "a.lz4", "a.bz2"})
    void hadoopsCodecsAreReadAndACutInThemIsRefused(String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = (name.endsWith("lz4")
                        ? new io.airlift.compress.lz4.Lz4Codec()
                        : new CompressionCodecFactory(new Configuration())
                                .getCodec(new org.apache.hadoop.fs.Path(name)))
                .createOutputStream(bytes)) {
            for (String line : CLEAN.repeat(10_000).split("(?<=\n)")) {
                out.write(line.getBytes(UTF_8));
            }
        }
        Product files = new Product(folder);
        assertThat(Reading.whole(files.write(name, bytes.toByteArray()).toFile()))
                .hasSize(20_000);
        File cut = files.write(name, Arrays.copyOf(bytes.toByteArray(), bytes.size() * 2 / 3))
                .toFile();
        assertThatThrownBy(() -> Reading.whole(cut)).hasMessageContaining("cut short");
    }

    @Test
    void anotherEncodingIsReadOnlyWhenNamed() {
        File utf16 = file(CLEAN.getBytes(StandardCharsets.UTF_16));
        assertThatThrownBy(() -> Reading.whole(utf16)).hasMessageContaining("--encoding");
        assertThat(Reading.whole(utf16, "encoding=UTF-16")).isEqualTo(ROWS);
    }

    @Test
    void aFileWithNoHeaderNeedsItsColumnsNamed() {
        File bare = file("AA1\001\"x\001LAX\001t1\nUA2\001\001SFO\001\\N\n");
        assertThatThrownBy(() -> Reading.whole(bare)).hasMessageContaining("--header");
        assertThatThrownBy(() -> Reading.whole(bare, "header=flight_number,destination,pickup_time"))
                .hasMessageContaining("no line with the 3 cells");
        assertThat(Reading.whole(bare, "header=flight_number,note,destination,pickup_time"))
                .isEqualTo(ROWS);
    }

    @Test
    void aPartitionFolderSuppliesItsColumn() {
        File inFolder = new Product(folder)
                .write("status=no%20show/destination=LAX/000000_0", "flight_number,pickup_time\nAA1,t1\n")
                .toFile();
        assertThat(Reading.whole(inFolder)).containsExactly("AA1|LAX|t1|no show");
    }

    @Test
    void aLineOfTheWrongWidthIsARowThatNamesItsLine() {
        assertThat(Reading.whole(file(CLEAN + "DL3,SEA,\"t\r\n3\"\nDL3,SEA\nDL3,SEA,t3,Smith\n")))
                .endsWith("line 6: 2 cells where the header has 3", "line 7: 4 cells where the header has 3");
    }

    @Test
    void filesJoinedWithTheirColumnsInDifferentOrdersAreRefused() {
        assertThatThrownBy(() -> Reading.whole(file(CLEAN + "flight_number,pickup_time,destination\nDL3,t3,SEA\n")))
                .hasMessageContainingAll("line 4", "another order");
    }

    @Test
    void twoColumnsThatCouldBeOursAreRefused() {
        assertThatThrownBy(() -> Reading.whole(file("flight_number,destination,pickup_time,Pickup Time\n")))
                .hasMessageContaining("more than one column");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DL3,SEA,\"t3\nDL4,SEA,t4\n",
                "DL3,SEA,\"t3\nDL4,SEA,t4\nDL5,SEA,\"t5\"\nDL6,SEA,t6\n",
                "DL3,SEA,\"t3"
            })
    void anUnclosedQuoteNeverSwallowsRows(String more) {
        assertThatThrownBy(() -> Reading.whole(file(CLEAN + more)))
                .hasMessageContainingAll("line 4", "quote", "--no-quotes");
        assertThat(Reading.whole(file(CLEAN + more), "no-quotes=true"))
                .hasSize(2 + (int) more.lines().count());
    }

    @Test
    void aRecordMayHaveNearlyAMillionCharactersAndNoMore() {
        assertThat(Reading.whole(file(CLEAN + "DL3,SEA," + "x".repeat(999_000) + "\n")))
                .hasSize(3);
        assertThatThrownBy(() -> Reading.whole(file(CLEAN + ",".repeat(1_000_001))))
                .hasMessageContainingAll("line 4", "1,000,000 characters");
    }

    @Test
    void aPartDoesNotSearchAHugeLineToItsEnd() {
        assertThatThrownBy(() -> Reading.inParts(file(CLEAN + "x".repeat(4_000_000)), 500))
                .hasMessageContainingAll("byte 499", "1,000,000 characters");
    }

    @Test
    void aTruncatedGzipOrABinaryFileIsRefused() throws IOException {
        byte[] gzip = Samples.gzip(CLEAN.repeat(50));
        assertThatThrownBy(() -> Reading.whole(file(Arrays.copyOf(gzip, gzip.length - 9))))
                .hasMessageContaining("cut short");
        byte[] noise = new byte[4096];
        new Random(4).nextBytes(noise);
        assertThatThrownBy(() -> Reading.whole(file(noise)))
                .hasMessageContaining("looks encrypted")
                .hasMessageNotContaining("--encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void partsGiveEveryRowOnceWhereverTheyAreCut(String lineEnd) {
        File file = file(("Title\n\nnote,flight_number,destination,pickup_time\n"
                        + "\"Gate 4, \"\"north\"\"\nx,ZZ9,LAX,t9\né\",AA1,LAX,t1\n,UA2,SFO,\n".repeat(3) + "short\n")
                .replace("\n", lineEnd));
        for (int bytes : new int[] {1, 7, 30, 101}) {
            assertThat(Reading.inParts(file, bytes))
                    .as("parts of %d bytes", bytes)
                    .hasSize(7)
                    .isEqualTo(Reading.whole(file));
        }
    }

    @Test
    void aFileThatChangesWhileItIsReadIsRefused() throws IOException {
        Settings given = Samples.settings("flights=unread", "orders=" + file(CLEAN));
        PlannedFile planned = Samples.plan(given).getFiles().get(0);
        PlannedPart part = new PlannedPart("ORDERS", false, planned, 0L, planned.getLength());

        try (BatchReader reader =
                BatchReader.open(new TableDescription(Table.ORDERS, given), part, Product.configuration())) {
            assertThat(reader.next(1) && reader.next(1)).isTrue();
            file(CLEAN + CLEAN);
            assertThatThrownBy(() -> reader.next(1)).hasMessageContaining("000000_0 has changed");
        }
    }

    @Test
    void zstdMayStartWithASkippableFrame() {
        byte[] skippable = {0x50, 0x2A, 0x4D, 0x18, 2, 0, 0, 0, 7, 7};

        assertThat(Reading.whole(file(ArrayUtils.addAll(skippable, Zstd.compress(CLEAN.getBytes(UTF_8))))))
                .isEqualTo(ROWS);
    }

    @ParameterizedTest
    @CsvSource({
        "a,FD377A585A000004,xz", "a.csv.br,1B9F00C8,Brotli", "a,504B030414,zip", "a,504152451500,encrypted",
        "a,53616C7465645F5F9F,encrypted", "a.gpg,8C0D0409,encrypted", "a,4F52430A0300001122,cut short",
                "a,504152311504,cut short"
    })
    void aFileThatCannotBeReadIsCalledWhatItIs(String name, String hex, String cause) {
        File file =
                new Product(folder).write(name, HexFormat.of().parseHex(hex)).toFile();

        assertThatThrownBy(() -> Reading.whole(file))
                .hasMessageContaining(cause)
                .hasMessageNotContainingAny("--encoding", "damaged");
    }

    @Test
    void sparksBackslashesAreReadOnRequestAndNamedOtherwise() {
        String spark =
                "note,flight_number,destination,pickup_time\n\"28\\\" case, C:\\\\\",AA1,LAX,t1\n5\\\",UA2,SFO,\"\"\n";

        assertThat(Reading.whole(file(spark), "backslash-escapes=true")).isEqualTo(ROWS);
        assertThat(Reading.whole(file(spark)).get(0)).contains("--backslash-escapes");
        assertThatThrownBy(() -> Reading.whole(file(spark.replace(", C:\\\\", ""))))
                .hasMessageContaining("--backslash-escapes");
    }

    @Test
    void aHeaderMayHaveTenThousandColumns() {
        String names = IntStream.range(0, 10_000)
                .mapToObj(column -> "a_rather_long_column_name_" + column + ",")
                .collect(joining());

        assertThat(Reading.whole(file(names + CLEAN.replaceAll("\n(?=.)", "\n" + "x,".repeat(10_000)))))
                .isEqualTo(ROWS);
    }

    private File file(String text) {
        return file(text.getBytes(UTF_8));
    }

    private File file(byte[] bytes) {
        return new Product(folder).write("000000_0", bytes).toFile();
    }
}
