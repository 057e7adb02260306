package pickupbuffer.input.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CellMemoTest {
    private final Cell cell = new Cell();

    @Test
    void itAnswersAsItsJudgeWouldHoweverManyTextsThereAre() {
        CellMemo<String> memo = new CellMemo<>(Cell::toString);
        Random random = new Random(14);
        for (int i = 0; i < 100_000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(12), 0, 4).forEach(pick -> text.append("A\u0141!\u007F".charAt(pick)));
            cell.setText(text.toString());

            assertThat(memo.of(cell)).isEqualTo(text.toString());
        }
    }

    @Test
    void aShortTextIsJudgedOnce() {
        List<String> judged = new ArrayList<>();
        CellMemo<Boolean> memo = new CellMemo<>(text -> judged.add(text.toString()));

        for (String text : List.of("completed", "LAX", "completed", "", "LAX", "")) {
            cell.setText(text);
            memo.of(cell);
        }

        assertThat(judged).containsExactly("completed", "LAX", "");
    }

    @Test
    void aTypedTimeIsNotTakenForAnEmptyCell() {
        CellMemo<Boolean> memo = new CellMemo<>(Cell::isEmpty);
        assertThat(memo.of(cell)).isTrue();

        cell.setTime(Cell.Kind.INSTANT, 1_711_000_000, 0);

        assertThat(memo.of(cell)).isFalse();
    }
}
