/** The two input tables as the user describes them, where their columns are in a file, and how a cell is spelled. */
package pickupbuffer.input.table;
