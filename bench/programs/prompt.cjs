process.stdout.write('> ');
