include(${CMAKE_CURRENT_SOURCE_DIR}/terrain.cmake) # It has the same peer.
