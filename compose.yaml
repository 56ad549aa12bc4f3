services:
  loftwire:
    build: .
    restart: unless-stopped
    ports:
      - "921:921"      # launch monitors, on GSPro's port
      - "49152:49152"  # launch monitors, on PiTrac's
      - "9210:9210"    # the display stream
      - "8921:8921"    # the page and the API
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 921  # The server is not root.
    # For another monitor protocol, publish its port too, and set it under Settings on the page.
    volumes:
      - data:/data
    # A container cannot see the address that people reach it by. Give it here:
    # environment:
    #   LOFTWIRE_PUBLIC_URL: http://192.168.1.20:8921

volumes:
  data:
