/** How a setting is declared, parsed and stored. */
package pickupbuffer.common.settings;
