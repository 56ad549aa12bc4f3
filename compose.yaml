services:
  loftwire:
    build: .
    restart: unless-stopped
    ports:
      - "921:921"      # launch monitors, on GSPro's port
      - "49152:49152"  # launch monitors, on PiTrac's
      - "9210:9210"    # the display stream
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 921  # The server is not root.
    volumes:
      - data:/data
    # A container cannot see the address that people reach it by. Give it here:
    # environment:
    #   LOFTWIRE_PUBLIC_MONITOR_ADDRESS: 192.168.1.20

volumes:
  data:
