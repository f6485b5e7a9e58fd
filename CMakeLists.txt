cmake_minimum_required(VERSION 3.21)
project(ceaa_agent)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(rosidl_generator_py REQUIRED)  # generators are otherwise skipped silently
find_package(action_msgs REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(std_msgs REQUIRED)

file(GLOB ifaces RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${ifaces}
  DEPENDENCIES action_msgs builtin_interfaces geometry_msgs std_msgs)

option(CEAA_UNITY "Compile the C++ typesupport as unity builds (faster)" OFF)
if(CEAA_UNITY)
  foreach(ts c cpp fastrtps_c fastrtps_cpp)
    set_target_properties(${PROJECT_NAME}__rosidl_typesupport_${ts} PROPERTIES
      UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endforeach()
endif()

include(config/wheel_includes.cmake)

# rosidl has already called ament_python_install_package(${PROJECT_NAME}), so add our
# modules to that package. Our __init__.py replaces its empty one before installation.
configure_file(${PROJECT_NAME}/__init__.py
  rosidl_generator_py/${PROJECT_NAME}/__init__.py COPYONLY)
install(DIRECTORY ${PROJECT_NAME}/ DESTINATION ${PYTHON_INSTALL_DIR}/${PROJECT_NAME}
  PATTERN "__pycache__" EXCLUDE PATTERN "*.pyc" EXCLUDE)

foreach(node perception think_router memory slm action_dispatch gateway voice vision)
  install(PROGRAMS scripts/node DESTINATION lib/${PROJECT_NAME} RENAME ${node})
endforeach()
install(PROGRAMS scripts/ceaa DESTINATION lib/${PROJECT_NAME})
install(PROGRAMS scripts/ceaa DESTINATION bin)
install(DIRECTORY launch config examples DESTINATION share/${PROJECT_NAME}
  PATTERN "__pycache__" EXCLUDE)
install(FILES requirements.txt requirements-evaluation.txt requirements-vision.txt
  requirements-voice.txt DESTINATION share/${PROJECT_NAME})

# These need ROS 2 and requirements.txt, but no model. `make test` runs them with all the others.
if(BUILD_TESTING)
  find_package(ament_cmake_pytest REQUIRED)
  ament_add_pytest_test(ros test/ros TIMEOUT 600)
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
