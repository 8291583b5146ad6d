package dev.reflag.domain.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Literals are only parsed: nothing is looked up or connected to. */
class AddressClassTest {
    @ParameterizedTest
    @CsvSource({
        "PUBLIC, 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 169.253.255.255 223.255.255.255",
        "PUBLIC, 2001:200:: 2a00::1 64:ff9b::11.0.0.1",
        "PRIVATE, 10.0.0.0 10.255.255.255 172.16.0.0 172.31.255.255 192.168.1.1 127.0.0.1 127.255.0.9 100.64.0.0 100.127.255.255 198.19.0.1",
        "PRIVATE, ::1 fc00::1 fdff::1 fec0::1 64:ff9b::10.0.0.1",
        "RESERVED, 0.0.0.0 0.1.2.3 169.254.0.1 169.254.255.255 192.0.0.8 192.0.2.1 224.0.0.1 240.0.0.1 255.255.255.255",
        "RESERVED, :: fe80::1 febf::1 ff02::1 ::10.0.0.1 ::ffff:0:a00:1 64:ff9b::169.254.0.1 64:ff9b:1::1 2002:a00:1:: 2001::1 2001:db8::1"
    })
    void classifies(AddressClass expected, String literals) throws UnknownHostException {
        for (String literal : literals.split(" ", -1)) {
            byte[] address = InetAddress.getAllByName(literal)[0].getAddress();
            assertThat(AddressClass.of(address)).as(literal).isEqualTo(expected);
            if (address.length == 4) {
                byte[] mapped = ByteBuffer.allocate(16)
                        .putLong(0)
                        .putInt(0xffff)
                        .put(address)
                        .array();
                assertThat(AddressClass.of(mapped))
                        .as("%s, mapped to IPv6", literal)
                        .isEqualTo(expected);
            }
        }
    }
}
