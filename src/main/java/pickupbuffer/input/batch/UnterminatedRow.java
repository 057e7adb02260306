package pickupbuffer.input.batch;

/** The last line of a text file, when no line end follows it. */
public final class UnterminatedRow {
    final boolean lacksCells;
    final int placeOfLastCell;

    public UnterminatedRow(boolean lacksCells, int placeOfLastCell) {
        this.lacksCells = lacksCells;
        this.placeOfLastCell = placeOfLastCell;
    }
}
