/** Parses times in the forms that warehouses and spreadsheets write. */
package pickupbuffer.input.time;
