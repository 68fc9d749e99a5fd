# Every exported page holds the player, so only the code that a frame spends its time in is compiled for speed.
foreach(layer schema pattern level sim files game)
  target_compile_options(gloam_${layer} PRIVATE -Oz)
endforeach()
foreach(layer base geometry render)
  target_compile_options(gloam_${layer} PRIVATE -Os)
endforeach()
# These have no `catch`. An exception passes through them without destroying their locals, which only leaks a little.
foreach(layer geometry barrage level)
  target_compile_options(gloam_${layer} PRIVATE -fignore-exceptions)
endforeach()
