package pickupbuffer.input.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.input.table.Column;

class JoinedColumnTest {
    @ParameterizedTest
    @CsvSource({
        "FLIGHT_NUMBER,AA|100,AA 100",
        "FLIGHT_NUMBER,9E|100.0,9E 100",
        "FLIGHT_NUMBER,AA|NULL,''",
        "PICKUP_TIME,2024-03-20|12:40,2024-03-20 12:40",
        "PICKUP_TIME,20.03.2024|12:40,20.03.2024 12:40",
        "PICKUP_TIME,3/2/24 00:00|12:40,3/2/24 12:40",
        "PICKUP_TIME,2024-03-20T00:00:00.000Z|12:40,2024-03-20 12:40",
        "PICKUP_TIME,2024-03-20|,''",
        "ORDER_ID,12|3,2:121:3",
        "ORDER_ID,12.0|NULL,2:120:",
        "ORDER_ID,NULL|3,''",
        "ORDER_ID,12|1.23457E+17,1.23457E+17",
        "ORDER_ID,e\u0301|3,2:\u00E91:3",
        "ORDER_ID,62A743A3-296F-3AC6-4293-DDC7E6EF4213|3,32:62a743a3296f3ac64293ddc7e6ef42131:3"
    })
    void partsAreJoinedAlikeHoweverTheyAreStored(Column column, String parts, String whole) {
        assertThat(join(column, parts, TextCells::of)).isEqualTo(whole);
        assertThat(join(column, parts, part -> TextCells.of(" " + part + " "))).isEqualTo(whole);
        assertThat(join(column, parts, DictionaryCells::constant)).isEqualTo(whole);
    }

    private static String join(Column column, String parts, Function<String, Cells> storage) {
        List<Supplier<Cells>> stored = Stream.of(parts.split("\\|", -1))
                .<Supplier<Cells>>map(part -> () -> storage.apply(part))
                .toList();
        JoinedColumn joined = new JoinedColumn(column, stored, ColumnWriter.ofDictionary(1));
        joined.join(0);
        return joined.whole.text.untrimmed(0);
    }
}
