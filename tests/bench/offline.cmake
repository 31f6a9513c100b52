target_link_libraries(${target} PRIVATE seedbed_api)
