import './theme/index.css';
import { mount } from 'svelte';
import { connection } from './api/connection.svelte';
import App from './App.svelte';
import { locale } from './i18n';
import { install } from './install/register';
import { followPage } from './shell/stored.svelte';
import { followPageTranslation } from './shell/pageTranslation';
import { guardAgainstSecondTaps } from './shell/secondTaps';

window.addEventListener('vite:preloadError', () => connection.scriptFailed());
followPage();
void locale.start().then(() => {
  mount(App, { target: document.getElementById('app')! });
  guardAgainstSecondTaps();
  followPageTranslation(document.body);
  void install();
});
