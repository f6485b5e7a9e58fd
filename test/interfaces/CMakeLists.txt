# `make test` copies this beside each package here, and builds it for Python alone, since the wheels
# lack them. The files keep upstream's names and types, and only the fields that we use.
cmake_minimum_required(VERSION 3.21)
project(${PACKAGE})
configure_file(package.xml.in ${CMAKE_CURRENT_SOURCE_DIR}/package.xml)

set(CMAKE_INSTALL_RPATH ${CMAKE_INSTALL_PREFIX}/lib)

foreach(needed ament_cmake rosidl_cmake rosidl_generator_c rosidl_typesupport_fastrtps_c
    rosidl_typesupport_introspection_c rosidl_typesupport_c rosidl_generator_py
    action_msgs geometry_msgs)
  find_package(${needed} REQUIRED)
endforeach()

file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} msg/* action/*)
rosidl_generate_interfaces(${PACKAGE} ${files} DEPENDENCIES action_msgs geometry_msgs)
include(./wheel_includes.cmake)

foreach(kind c fastrtps_c)
  set_target_properties(${PACKAGE}__rosidl_typesupport_${kind} PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endforeach()
ament_package()
