<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS on 127.0.0.1 alone. The lease must outlast hang_s: a node whose lease runs out loses
     messages, and may stay deaf to a peer that never dropped it. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>loopback</transport_id>
      <type>UDPv4</type>
      <!-- Discovery comes in bursts that overflow the default. Linux caps it at net.core.rmem_max. -->
      <receiveBufferSize>4194304</receiveBufferSize>
      <maxInitialPeersRange>32</maxInitialPeersRange>
      <interfaceWhiteList><address>127.0.0.1</address></interfaceWhiteList>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="local" is_default_profile="true">
    <rtps>
      <userTransports><transport_id>loopback</transport_id></userTransports>
      <useBuiltinTransports>false</useBuiltinTransports>
      <builtin>
        <discovery_config>
          <leaseDuration><sec>20</sec></leaseDuration>
          <!-- A new process drops the answers that come while it still sends its first announcement,
               and then finds those peers only by their next one. More frequent ones cost idle CPU. -->
          <leaseAnnouncement><sec>1</sec><nanosec>250000000</nanosec></leaseAnnouncement>
        </discovery_config>
        <metatrafficUnicastLocatorList><locator/></metatrafficUnicastLocatorList>
        <initialPeersList>
          <locator><udpv4><address>127.0.0.1</address></udpv4></locator>
        </initialPeersList>
      </builtin>
    </rtps>
  </participant>
  <!-- A lost packet is sent again after the next heartbeat, which by default takes 3 s. -->
  <publisher profile_name="prompt_repair" is_default_profile="true">
    <times><heartbeatPeriod><sec>0</sec><nanosec>100000000</nanosec></heartbeatPeriod></times>
  </publisher>
  <!-- A node that has just started drops a response unless it finds the caller in this time, which
       by default is 100 ms. -->
  <publisher profile_name="service">
    <qos>
      <reliability><kind>RELIABLE</kind><max_blocking_time><sec>5</sec><nanosec>0</nanosec></max_blocking_time></reliability>
    </qos>
    <times><heartbeatPeriod><sec>0</sec><nanosec>100000000</nanosec></heartbeatPeriod></times>
  </publisher>
</profiles>
