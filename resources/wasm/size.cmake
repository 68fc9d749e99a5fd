# Every exported page holds the player, so it is compiled for size: wholly, where no frame spends its time.
foreach(layer base schema pattern level sim files game)
  target_compile_options(gloam_${layer} PRIVATE -Oz)
endforeach()
foreach(layer geometry barrage render)
  target_compile_options(gloam_${layer} PRIVATE -Os)
endforeach()
# No `catch` would run in these, and WasmTest sees that they have none. An exception passes through them without
# destroying their locals, which only leaks a little. Scripts fail in barrage, and a game may meet that again and again.
foreach(layer geometry level)
  target_compile_options(gloam_${layer} PRIVATE -fignore-exceptions)
endforeach()
