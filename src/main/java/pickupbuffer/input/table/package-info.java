/** The two input tables as the user describes them, and the row that every file format is read into. */
package pickupbuffer.input.table;
