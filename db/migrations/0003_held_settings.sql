-- The settings that the archive was last brought in line with become its last good ones.
INSERT OR IGNORE INTO notes (key, value)
SELECT 'settings', json_object('revision', 1, 'settings', json_object(
  'prices', derived.value ->> '$' -> '$[2]',
  'forgottenProjects', derived.value ->> '$' -> '$[3]',
  'projectNames', json(coalesce((SELECT value ->> '$' -> '$[0]' FROM notes WHERE key = 'namedWith'), '{}')),
  'storeRequestText', json(coalesce((SELECT value FROM notes WHERE key = 'keepsRequestText'), 'true'))
))
FROM notes derived WHERE derived.key = 'derivedWith';
