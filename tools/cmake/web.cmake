# What a build for the browser adds.
set(CMAKE_C_EXTENSIONS ON) # for EM_JS

# Emscripten claims to be Unix, but has no X11, device files or sleep.
add_compile_options(-U__unix__ -Wno-dollar-in-identifier-extension)

# Runs and rules are plain values, and expect a stack as large as Linux gives.
add_link_options(-sTOTAL_STACK=8MB -sINITIAL_MEMORY=96MB -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=velvetPaws -lidbfs.js
  -sEXPORTED_RUNTIME_METHODS=FS,IDBFS,ENV,ccall,addRunDependency,removeRunDependency
  "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_LIST_DIR}/web-functions.json"
  "SHELL:--preload-file '${PROJECT_SOURCE_DIR}/assets@/assets' --exclude-file *.pot"
  "SHELL:--exclude-file *.otf")
