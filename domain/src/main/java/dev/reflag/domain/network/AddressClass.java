package dev.reflag.domain.network;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What kind of network an address is on, after the IANA registries of special-purpose addresses. */
enum AddressClass {
    PUBLIC,
    /** Loopback and an organisation's own networks. */
    PRIVATE,
    /** No receiver lives here: unspecified, link-local, multicast and reserved addresses. */
    RESERVED;

    private static final int IPV4_BYTES = 4;

    /** IPv4-mapped addresses and NAT64's prefix stand for the IPv4 address that they end in. */
    private static final List<Block> CARRYING_IPV4 = blocks("::ffff:0:0/96", "64:ff9b::/96");

    private static final List<Block> PRIVATE_BLOCKS = blocks(
            "10.0.0.0/8",
            "100.64.0.0/10",
            "127.0.0.0/8",
            "172.16.0.0/12",
            "192.168.0.0/16",
            "198.18.0.0/15",
            "::1/128",
            "fc00::/7",
            "fec0::/10");

    /** Teredo, within {@code 2001::/23}, and 6to4 are tunnels that can lead to any IPv4 address. */
    private static final List<Block> RESERVED_BLOCKS = blocks(
            "0.0.0.0/8",
            "169.254.0.0/16",
            "192.0.0.0/24",
            "192.0.2.0/24",
            "192.88.99.0/24",
            "198.51.100.0/24",
            "203.0.113.0/24",
            "224.0.0.0/3",
            "2001::/23",
            "2001:db8::/32",
            "2002::/16",
            "3fff::/20");

    private static final List<Block> GLOBAL_BLOCKS = blocks("0.0.0.0/0", "2000::/3");

    private record Block(int bytes, int freeBits, BigInteger network) {
        static Block parse(String text) {
            String literal = text.substring(0, text.indexOf('/'));
            int bytes = literal.contains(":") ? 16 : IPV4_BYTES;
            int freeBits = bytes * Byte.SIZE - Integer.parseInt(text.substring(text.indexOf('/') + 1));
            try {
                byte[] parsed = InetAddress.getAllByName(literal)[0].getAddress();
                // The JDK turns a mapped literal into its IPv4 address.
                BigInteger prefix =
                        parsed.length == bytes ? BigInteger.ZERO : BigInteger.valueOf(0xffffL << Integer.SIZE);
                return new Block(
                        bytes, freeBits, prefix.or(new BigInteger(1, parsed)).shiftRight(freeBits));
            } catch (UnknownHostException e) {
                throw new IllegalArgumentException(text + " is no block of addresses", e);
            }
        }

        boolean holds(byte[] address) {
            return address.length == bytes
                    && new BigInteger(1, address).shiftRight(freeBits).equals(network);
        }
    }

    static AddressClass of(byte[] address) {
        if (within(CARRYING_IPV4, address)) {
            return of(Arrays.copyOfRange(address, address.length - IPV4_BYTES, address.length));
        }
        if (within(PRIVATE_BLOCKS, address)) {
            return PRIVATE;
        }
        return within(GLOBAL_BLOCKS, address) && !within(RESERVED_BLOCKS, address) ? PUBLIC : RESERVED;
    }

    private static boolean within(List<Block> blocks, byte[] address) {
        return blocks.stream().anyMatch(block -> block.holds(address));
    }

    private static List<Block> blocks(String... texts) {
        return Stream.of(texts).map(Block::parse).toList();
    }
}
