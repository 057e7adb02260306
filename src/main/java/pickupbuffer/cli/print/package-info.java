/** What the commands print: text for a terminal, rows, and JSON. */
package pickupbuffer.cli.print;
