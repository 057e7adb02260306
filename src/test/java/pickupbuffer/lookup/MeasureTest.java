package pickupbuffer.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasureTest {
    @ParameterizedTest
    @CsvSource({
        "buffer_minutes,false,mean",
        "p5_minutes,false,p5",
        "ready_minutes,true,mean",
        "ready_p80_minutes,true,p80"
    })
    void aMeasureIsNamedAsItsColumn(String column, boolean ofReadiness, String statistic) {
        Measure measure = Measure.parse(column);

        assertThat(measure).hasToString(column);
        assertThat(measure.ofReadiness).isEqualTo(ofReadiness);
        assertThat(measure.statistic).hasToString(statistic);
    }
}
