<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS on every interface, with the timing of local.xml. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <participant profile_name="lan" is_default_profile="true">
    <rtps>
      <builtin>
        <discovery_config>
          <leaseDuration><sec>20</sec></leaseDuration>
          <leaseAnnouncement><sec>2</sec></leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
  <publisher profile_name="prompt_repair" is_default_profile="true">
    <times><heartbeatPeriod><sec>0</sec><nanosec>100000000</nanosec></heartbeatPeriod></times>
  </publisher>
  <publisher profile_name="service">
    <qos>
      <reliability><kind>RELIABLE</kind><max_blocking_time><sec>5</sec><nanosec>0</nanosec></max_blocking_time></reliability>
    </qos>
    <times><heartbeatPeriod><sec>0</sec><nanosec>100000000</nanosec></heartbeatPeriod></times>
  </publisher>
</profiles>
