package pickupbuffer.input.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.avro.Declaration;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.TextLayout;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class DeclaredRowsTest {
    private static final List<String> COLUMNS = List.of(
            "remark",
            "flight_number",
            "origin",
            "destination",
            "scheduled_landing",
            "actual_landing",
            "pickup_time",
            "status");
    private static final TextLayout ESCAPED = new TextLayout("#", "\\", "", "\\N", 2);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {7, 50, 1000})
    void anySplitGivesEachRowOnceWithItsEscapesAndNullsUndone(int splitBytes) throws IOException {
        String text = "title\nremark#flight\n" + "a\\#b#AA1#J#L#s#a#p#do\\#ne\n" + "\"#AA2#J#L#s#a#p#\\N\n"
                + "\\\\#AA3#J#L#s#a#p#\\\\N\r\n";

        assertThat(rows(text, ESCAPED, splitBytes)).containsExactly("AA1 do#ne", "AA2 ", "AA3 \\N");
    }

    @Test
    void anOldFileMayLackTheLastColumnsButARowWhoseCellsSlidIsDamaged() throws IOException {
        String text = "\n\n" + "#AA1#J#L#s#a#p\n".repeat(2) + "Li#Wei#x#AA2#J#L#s#a#p\n#AA3#J\n";

        assertThat(rows(text, ESCAPED, 1000))
                .containsExactly("AA1 ", "AA1 ", "9 cells where the table has 8", "3 cells where the table has 8");
    }

    @Test
    void quotesMayBeDoubledOrEscaped() throws IOException {
        assertThat(rows("\"a,b\",\"AA1\",J,L,s,a,p,\"x\"\"y\\\"z\"\n", new TextLayout(",", "\\", "\"", null, 0), 1000))
                .containsExactly("AA1 x\"y\"z");
    }

    private List<String> rows(String text, TextLayout layout, int splitBytes) throws IOException {
        Settings given = Samples.settings()
                .with(
                        InputOptions.ORDERS.paths,
                        Files.writeString(folder.resolve("000000_0"), text).toString());
        PlannedFile file = Samples.plan(given).getFiles().get(0);
        file.setDeclaration(new Declaration(COLUMNS, layout));
        List<String> rows = new ArrayList<>();
        for (long start = 0; start < file.getLength(); start += splitBytes) {
            PlannedPart part =
                    new PlannedPart("ORDERS", false, file, start, Math.min(file.getLength(), start + splitBytes));
            try (BatchReader reader =
                    BatchReader.open(new TableDescription(Table.ORDERS, given), part, Product.configuration())) {
                while (reader.next(1)) {
                    RowBatch batch = reader.batch();
                    rows.add(
                            batch.isDamaged(0)
                                    ? batch.damage(0)
                                    : batch.cells(Column.FLIGHT_NUMBER).at(0) + " "
                                            + batch.cells(Column.STATUS).at(0));
                }
            }
        }
        return rows;
    }
}
